"""The moves of a fight, as two lines of three: the attack above, and the foil below.

A check is offered twice: as a bare draw, and with the least that makes it sure. So a move is one
press. Cards picked from the hand go into both.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.gfx import font, icons
from core.scenes.survival.parts import widgets
from core.survival import rules
from core.survival.mechanics import intents
from core.survival.moves import blows, combat
from core.survival.state import tables
from core.survival.terms import actions, changes, intent_kinds

if TYPE_CHECKING:
    from typing import TypeAlias

    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast

    Choice: TypeAlias = tuple[str, str, int, int, int]  # label, odds, drawbacks, and the move

COLUMNS: Final = 3
MORE: Final = 0  # as an action
_ROOM: Final = 56  # for a label and its odds
_EVEN: Final = 50
# A move's drawbacks, which add up. The greater is the worse.
_UNSURE: Final = 1
_WILD: Final = 2
_HOPELESS: Final = 4
_DEADLY: Final = 8


def lay_out(game: Campaign, picked: int) -> list[Choice | None]:
    """Return the six choices, with the `picked` cards in each check.

    None stands where spending would change nothing.
    """
    slot = combat.handiest(game)
    laid: list[Choice | None] = [None] * (2 * COLUMNS)
    laid[COLUMNS - 1] = _plain(game, actions.REPOSITION)
    laid[-1] = widgets.say("fight.more").split("|")[0], "", 0, MORE, 0
    _add_check(game, laid, COLUMNS, actions.FOIL, 0, picked)
    if rules.refusal(game, actions.ATTACK, slot):
        laid[0], laid[COLUMNS - 1] = laid[COLUMNS - 1], _plain(game, actions.CONCEDE)
    else:
        _add_check(game, laid, 0, actions.ATTACK, slot, picked)
    if rules.looming(game).opens:  # what this displaces is under More
        laid[COLUMNS - 1] = _plain(game, actions.WAIT)
    return laid


def _plain(game: Campaign, action: int) -> Choice:
    forecast = rules.forecast(game, action)
    label = widgets.marked(plain_label(game, forecast), forecast)
    return label, "", _drawbacks(forecast), action, 0


def plain_label(game: Campaign, forecast: Forecast) -> str:
    """Return the name of a step, a wait or flight."""
    if forecast.action == actions.REPOSITION:
        return step_words(game, forecast)[0]
    return widgets.say("fight.wait" if forecast.action == actions.WAIT else "fight.flee").split(
        "|"
    )[0]


def _add_check(
    game: Campaign, laid: list[Choice | None], at: int, action: int, slot: int, picked: int
) -> None:
    arg = slot + actions.AT_ONCE + picked * actions.PICKED
    bare, best = rules.extremes(game, action, arg)
    foils = action == actions.FOIL
    label = tables.answer(intents.current(game)) if foils else weapon_name(game, slot)
    odds = _odds(bare)
    if font.width(label + odds) > _ROOM:
        label = widgets.say("fight.unnamed", foils)
    laid[at] = label, odds, _drawbacks(bare), action, arg
    if best is not bare:
        laid[at + 1] = "", _odds(best), _drawbacks(best), action, arg + actions.ALL_OUT


def _drawbacks(forecast: Forecast) -> int:
    drawn = forecast.checks and not forecast.opens and not forecast.is_sure()
    luck = drawn and _UNSURE + _WILD * (forecast.percent() < _EVEN)
    hopeless = forecast.success.amount(changes.COLLAPSE)
    return luck + _HOPELESS * bool(hopeless) + _DEADLY * bool(forecast.kills)


def first(game: Campaign, laid: list[Choice | None]) -> int:
    """Return where the cursor starts: on the attack, unless it may kill, or is wild until OPEN.

    As on the check screen, what is sure comes before a draw.
    """
    is_early = laid[0] and laid[0][2] & _WILD and not game.opening
    paid, corner = laid[1], laid[COLUMNS - 1]
    if is_early and corner and corner[3] == actions.WAIT and not corner[2]:
        beat = rules.looming(game)
        can_pay = paid and not paid[2]
        if not (beat.amount(changes.WOUND) or (beat.falls_on and can_pay)):
            return COLUMNS - 1
    is_guarded = tables.INTENT_WEAKNESS[intents.current(game)] == intent_kinds.ANSWER
    at = COLUMNS if is_early and is_guarded else 0
    ranked = []
    for order, other in enumerate((at, at + 1, COLUMNS - at, COLUMNS - at + 1)):
        if choice := laid[other]:
            ranked.append((choice[2] // _HOPELESS, order // 2, choice[2] & _UNSURE, order, other))
    return min(ranked)[-1]


def step_words(game: Campaign, step: Forecast) -> list[str]:
    """Return the label and the note of changing zone."""
    if game.actor.engaged:
        return widgets.say("fight.back_off", step.opens).split("|")
    return widgets.say("fight.close_in").split("|")


def weapon_name(game: Campaign, slot: int) -> str:
    """Return what an attack is made with."""
    item = blows.weapon(game.actor, slot)
    if item or game.actor.engaged or rules.refusal(game, actions.ATTACK, slot):
        return tables.name(tables.ITEMS, item)
    return widgets.say("fight.built_in_gun")


def _odds(forecast: Forecast) -> str:
    if forecast.refusal:
        return icons.LOCK
    if not forecast.checks:  # there are too few AP even to try
        return widgets.marked("", forecast)
    odds = widgets.say("fight.sure") if forecast.is_sure() else f"{forecast.percent()}%"
    return widgets.marked(odds, forecast)
