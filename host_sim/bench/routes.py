"""All the routes, in the order in which they are measured."""

from host_sim.bench import dive_routes, group_routes, survival_routes
from host_sim.bench.recorder import Route


def routes() -> list[Route]:
    """Names stay interned, so each route's heap includes what the earlier ones left behind."""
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
