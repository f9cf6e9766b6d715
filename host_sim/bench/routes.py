"""All the routes, in the order in which they are measured."""

from host_sim.bench import dive_routes
from host_sim.bench.recorder import Route


def routes() -> list[Route]:
    """The dives come last, so that their heap includes every name that survival has interned."""
    return [dive_routes.menus(), *dive_routes.dives()]
