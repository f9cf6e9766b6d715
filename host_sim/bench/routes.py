"""All the routes, and the fewer that an emulator has time for."""

from collections.abc import Sequence
from dataclasses import replace

from host_sim.bench import budgets, dive_routes, group_routes, survival_routes
from host_sim.bench.recorder import Route

_PRESSES_A_PART = {budgets.SURVIVAL: 400, budgets.GROUP: 300}
_FEW_CHANGES = 6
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


def fewer(every: Sequence[Route]) -> list[Route]:
    """Whole routes still: of each part, those that fit its share of presses, or else its first."""
    chosen = []
    for part in budgets.HEAP_KEPT:
        own = [route for route in every if route.part == part]
        if part == budgets.CHANGING:
            own = [survival_routes.changing_games(_FEW_CHANGES)]
        room = _PRESSES_A_PART.get(part, 0)
        fitting = []
        for route in own:
            if len(route.keys) <= room:
                room -= len(route.keys)
                fitting.append(route)
        chosen += fitting or own[:1]
    return chosen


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
