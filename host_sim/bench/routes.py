"""All the routes, in the order in which they are measured."""

from host_sim.bench import dive_routes, group_routes, survival_routes
from host_sim.bench.recorder import Route


def routes() -> list[Route]:
    """The dives come last, so that their heap includes every name that survival has interned."""
    return [
        dive_routes.menus(),
        survival_routes.first_week(),
        *survival_routes.late_game(),
        *survival_routes.long_campaign(),
        survival_routes.changing_games(survival_routes.CHANGES),
        *group_routes.routes(),
        *dive_routes.dives(),
    ]
