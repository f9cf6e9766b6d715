"""All the routes, and those on which the least heap is sought."""

from collections.abc import Sequence

from host_sim.bench import budgets, dive_routes, group_routes, heap_routes, survival_routes
from host_sim.bench.recorder import Route


def routes() -> list[Route]:
    """Each starts from the title, with no other code loaded."""
    return [
        dive_routes.menus(),
        *dive_routes.dives(),
        dive_routes.descent(),
        *dive_routes.depths(),
        survival_routes.first_week(),
        *survival_routes.late_game(),
        *survival_routes.long_campaign(),
        *group_routes.routes(),
        survival_routes.changing_games(survival_routes.CHANGES),
    ]


def of_each_game(every: Sequence[Route]) -> dict[str, list[Route]]:
    """All that must play in the least heap."""
    dives = (budgets.MENUS, budgets.DIVE, budgets.LATER_DIVES)
    return {
        budgets.DIVE_GAME: [route for route in every if route.part in dives],
        # A party needs the most, so one survivor is not made to crawl in a heap that is too small.
        budgets.SURVIVAL: heap_routes.group() + heap_routes.solo(),
    }
