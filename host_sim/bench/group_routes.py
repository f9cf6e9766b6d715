"""Routes through group play, with every seat taken."""

from collections.abc import Iterator

from core import buttons
from core.survival.moves import party
from core.survival.terms import actions, sizes
from host_sim.bench import budgets, survival_routes
from host_sim.bench.recorder import Recorder, Route
from host_sim.bots import party_presses


def routes() -> Iterator[Route]:
    """A party's week, its rarer screens, and the GM table."""
    yield survival_routes.first_week(sizes.MOST_SEATS)
    yield survival_routes.wander(trade(), 150).route(budgets.GROUP)
    yield gm_table().route(budgets.GROUP)


def trade() -> Recorder:
    """A new party, a gift, and a turn passed."""
    player = _seat_four("New party")
    _enter(player, actions.GIVE, party.gift(1, 0))
    _enter(player, actions.SWITCH, 2)
    return player


def gm_table() -> Recorder:
    """An assisted check, every part of a sheet, and the GM's own menu."""
    player = _seat_four("New GM table").keys("right left a")
    player.choose("Make a check").keys("right down right").choose("Against").keys("a b")
    player.choose("Begin")
    _enter(player, actions.ASSIST, party.pledge(1, 0, 1))
    _enter(player, actions.RESOLVE)
    player.keys("a down right down left").choose("Pack").choose("Add").keys("right a down a b b")
    for row in ("Statuses", "Domains"):
        player.choose(row).keys("a down b").until("Seat", buttons.B)
    player.choose("Focus").keys("down b b b").choose("Draw").keys("a b")
    return player.choose("New day").keys("a a")


def _seat_four(game: str) -> Recorder:
    player = Recorder().keys("a").choose("Group play").choose(game)
    player.keys("right right").choose("Begin")
    for domain in range(sizes.MOST_SEATS):
        _enter(player, actions.PICK_DOMAIN, domain)
    return player


def _enter(player: Recorder, action: int, arg: int = 0) -> None:
    party_presses.settle(player)
    party_presses.enter_move(player, action, arg)
    party_presses.settle(player)
