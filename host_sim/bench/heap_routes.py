"""The routes that the least heap must hold: whole campaigns, and detours to every other screen."""

import random
from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from core import buttons
from core.save.store import Save
from core.survival import next_phase
from core.survival.mechanics import encounter_options
from core.survival.state import tables
from core.survival.state.campaign import Campaign
from core.survival.state.encounter_rows import Encounter
from core.survival.terms import balance, phases, sizes
from host_sim.bench import budgets, group_routes
from host_sim.bench.recorder import Recorder, Route
from host_sim.bots import by_buttons, games, presses
from host_sim.bots.others import Scholar

_MOST_SEEDS = 100
_WON_BY_DAY = 5 * balance.WEEK
_DETOURS_TRIED = 400
_DETOUR_PRESSES = 60
_PRESSES_AFTER = 4  # the last new screen of a detour, so that it is used as well as opened
_KEYS = (*[buttons.DOWN] * 3, buttons.UP, buttons.LEFT, buttons.RIGHT, *[buttons.A] * 4, buttons.B)


def solo() -> list[Route]:
    """One survivor's campaign, and what it passes by."""
    weeks, moments = _campaign(1, budgets.SURVIVAL)
    diving = Recorder(weeks[-1].sections).save
    _diving(Campaign(diving.campaign))
    giving_up = _resume(diving.sections).until("Board").keys("b").choose("Give up").keys("a a")
    again = Recorder(moments[-1]).keys("a").choose("Survival").choose("Still to find").keys("b")
    again.choose("New campaign").keys("a down a a a")
    asides = [player.route(budgets.SURVIVAL) for player in (giving_up, again)]
    return [*_detours(moments, budgets.SURVIVAL), *asides, *weeks]


def group() -> list[Route]:
    """The same for four, and the GM table."""
    weeks, moments = _campaign(sizes.MOST_SEATS, budgets.GROUP)
    table = group_routes.gm_table()
    moments += [table.sections()] * (len(moments) // 8)
    return [*_detours(moments, budgets.GROUP), *weeks, table.route(budgets.GROUP)]


def _campaign(seats: int, part: str) -> tuple[list[Route], list[tuple[bytes, ...]]]:
    """Return a won campaign as a route for each week, and its save before each move."""
    seed = next(seed for seed in range(_MOST_SEEDS) if _is_won(seed, seats))
    save = Save()
    save.campaign[:] = games.new_game(seed, seats=seats).section
    player, bot, week = _resume(save.sections), Scholar(), 0
    weeks, moments = [], []
    while (game := by_buttons.settle(player)).phase not in (phases.VICTORY, phases.OVER):
        if game.day // balance.WEEK > week and game.phase == phases.MAP:
            weeks.append(player.route(part))
            player, week = _resume(player.sections()), game.day // balance.WEEK
            continue
        moments.append(player.sections())
        by_buttons.take_turn(player, game, bot)
    moments.append(player.sections())
    return [*weeks, player.keys("a " * 8).route(part)], moments


def _is_won(seed: int, seats: int) -> bool:
    return bool(games.outcome(games.new_game(seed, seats=seats), Scholar(), _WON_BY_DAY).won_on)


def _detours(moments: Sequence[tuple[bytes, ...]], part: str) -> Iterator[Route]:
    """Press at random from some of the moments, and keep what comes to a new stack of screens."""
    chance = random.Random(0)
    met: set[tuple[str, ...]] = set()
    twists = cycle((_trading, _dying, None, None))
    for twist in islice(twists, _DETOURS_TRIED):
        save = Recorder(chance.choice(moments)).save
        if twist and save.campaign[0] == phases.MAP:
            twist(Campaign(save.campaign))
        player, worth = _resume(save.sections), None
        since = _PRESSES_AFTER
        for key in chance.choices(_KEYS, k=_DETOUR_PRESSES):
            if presses.showing(player.wait()) == "MainMenu":
                break
            stack = tuple(type(scene).__name__ for scene in player.press(key).stage.scenes)
            since = 0 if stack not in met else since + 1
            met.add(stack)
            if since < _PRESSES_AFTER:
                worth = player.route(part)
        if worth:
            yield worth


def _trading(game: Campaign) -> None:
    game.encounter = next(
        row
        for row in range(1, len(tables.column("encounters.when")))
        for index in range(Encounter(row).count)
        if encounter_options.is_trade(Encounter(row).option(index))
    )
    next_phase.settle(game)


def _diving(game: Campaign) -> None:
    game.dive = 1
    next_phase.settle(game)


def _dying(game: Campaign) -> None:
    game.actor.wounds_due = game.actor.health()
    next_phase.settle(game)


def _resume(sections: Sequence[bytes | bytearray]) -> Recorder:
    return Recorder(sections).keys("a").choose("Continue")
