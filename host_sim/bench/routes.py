"""All the routes, and those on which the least heap is sought."""

from collections.abc import Sequence
from dataclasses import replace

from host_sim.bench import budgets, dive_routes, group_routes, survival_routes
from host_sim.bench.recorder import Route

_PRESSES_TO_SQUEEZE = 80


def routes() -> list[Route]:
    """Each starts from the title, with no other code loaded."""
    return [
        dive_routes.menus(),
        *dive_routes.dives(),
        dive_routes.descent(),
        survival_routes.first_week(),
        *survival_routes.late_game(),
        *survival_routes.long_campaign(),
        *group_routes.routes(),
        survival_routes.changing_games(survival_routes.CHANGES),
    ]


def of_each_game(every: Sequence[Route], whole: bool) -> dict[str, Route]:
    """The longest route of each game, or its start: a small heap makes an emulator crawl."""
    games = {
        budgets.DIVE_GAME: budgets.LATER_DIVES,
        budgets.SURVIVAL: budgets.SURVIVAL,
        budgets.GROUP: budgets.GROUP,
    }
    found = {}
    for game, part in games.items():
        route = max((one for one in every if one.part == part), key=lambda one: len(one.keys))
        found[game] = route if whole else replace(route, keys=route.keys[:_PRESSES_TO_SQUEEZE])
    return found
