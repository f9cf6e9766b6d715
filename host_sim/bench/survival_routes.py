"""Routes through survival, played by its bots."""

import random
from collections.abc import Callable, Iterator
from itertools import count

from core import buttons
from core.save.store import Save
from core.survival.state import columns
from core.survival.state.campaign import Campaign
from core.survival.terms import actions, events, named_rows, phases, ranks, structures
from host_sim.bench import budgets
from host_sim.bench.recorder import Recorder, Route
from host_sim.bots import by_buttons, games, presses
from host_sim.bots.others import Scholar
from host_sim.situations import fight

USUAL_DAYS = 56
LONG_DAYS = 560
CHANGES = 50
_MOST_SEEDS = 500
_WEEK = 7


def first_week(seats: int = 1) -> Route:
    """From a new survivor to the morning after the first Shift."""
    game = next(game for game in _games(seats) if _reaches_day(_copy(game), _WEEK + 1))
    player = _resume(game)
    _play(player, lambda game: game.day > _WEEK)
    return player.route(budgets.SURVIVAL if seats == 1 else budgets.GROUP)


def late_game() -> Iterator[Route]:
    """A day of research, and a Fracture to its Guardian's death, each with a full stash."""
    research, gate = _milestones()
    player = _resume(_with_full_stash(research))
    _play(player, lambda game: game.day > research.day)
    yield player.route(budgets.SURVIVAL)
    player = _resume(_with_full_stash(gate))
    _play(player, lambda game: game.gate != structures.GATE_OPEN or game.week > gate.week)
    yield player.route(budgets.SURVIVAL)
    yield wander(_resume(_with_full_stash(gate)), 120).route(budgets.SURVIVAL)


def in_a_small_heap() -> Iterator[Route]:
    """Presses at random from the middle of a campaign, and from a fight with the Guardian."""
    for game in (_milestones()[0], fight.meet(columns.ENEMY_RANK.index(ranks.GUARDIAN), 0)):
        yield wander(_resume(game), 150).route(budgets.SMALL_HEAP)


def long_campaign() -> Iterator[Route]:
    """A day of one campaign at the usual length, and at ten times that."""
    game = next(game for game in _games() if _reaches_day(game, USUAL_DAYS) and game.has_base)
    for day, part in ((USUAL_DAYS, budgets.USUAL_CAMPAIGN), (LONG_DAYS, budgets.LONG_CAMPAIGN)):
        _reaches_day(game, day)
        player = _resume(game)
        _play(player, lambda played: played.day > game.day)
        yield player.route(part)


def changing_games(changes: int) -> Route:
    """To and fro between a campaign and a dive, both unfinished."""
    player = _resume(next(_games()))
    presses.settle(player)
    presses.enter_move(player, actions.PICK_DOMAIN, 0)
    presses.settle(player)
    _leave(player).choose("Dive").choose("Dive 1").choose("New").until("Board")
    for change in range(changes):
        _leave(player).choose("Dive" if change % 2 else "Survival").choose("Continue")
        player.until("Board" if change % 2 else "Map")
    return player.route(budgets.CHANGING)


def _games(seats: int = 1) -> Iterator[Campaign]:
    for seed in range(_MOST_SEEDS):
        yield games.new_game(seed, seats=seats)
    raise LookupError(f"none of {_MOST_SEEDS} campaigns went far enough")


def _reaches_day(game: Campaign, day: int) -> bool:
    for _ in games.moves(game, Scholar(), day - 1):
        pass
    return game.day >= day


def _milestones() -> tuple[Campaign, Campaign]:
    """Return a won campaign as it stood when research was first done, and at its last gateway."""
    for game in _games():
        seen = {}
        for _, happened in games.moves(game, Scholar(), 2 * USUAL_DAYS):
            kinds = {event.kind for event in happened}
            for kind in kinds & {events.RESEARCHED, events.OPENED}:
                seen[kind] = _copy(game)
            if events.VICTORY in kinds and len(seen) == 2:
                return seen[events.RESEARCHED], seen[events.OPENED]
    raise AssertionError("the campaigns end with an error")


def _copy(game: Campaign) -> Campaign:
    return Campaign(bytearray(game.section))


def _with_full_stash(game: Campaign) -> Campaign:
    stash = game.stash
    for slot, item in zip(range(len(stash.items)), count(named_rows.MUTAGEN + 1), strict=False):
        if not stash.items[slot]:
            stash.items[slot], stash.uses[slot] = item, 1
    return game


def _resume(game: Campaign) -> Recorder:
    save = Save()
    save.campaign[:] = game.section
    return Recorder(save.sections).keys("a").choose("Continue")


def _play(player: Recorder, is_done: Callable[[Campaign], bool]) -> None:
    bot = Scholar()
    while (game := by_buttons.settle(player)).phase != phases.OVER and not is_done(game):
        by_buttons.take_turn(player, game, bot)


def wander(player: Recorder, length: int) -> Recorder:
    """Press at random, to come by the screens that a bot has no use for."""
    keys = (buttons.UP, buttons.DOWN, buttons.DOWN, buttons.A, buttons.A, buttons.B)
    for key in random.Random(1).choices(keys, k=length):
        if presses.showing(player.wait()) != "MainMenu":
            player.press(key)
    return player


def _leave(player: Recorder) -> Recorder:
    return player.until("Pause", buttons.B).choose("Leave").until("MainMenu", buttons.B)
