"""The moves of a fight, as two lines of three: the attack above, and the foil below.

A check is offered twice: as a bare draw, and with the least that makes it sure. So a move is one
press, and the check screen is left for those who want to count.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.gfx import font
from core.scenes.survival.parts import widgets
from core.survival import rules
from core.survival.moves import blows, combat
from core.survival.state import tables
from core.survival.terms import actions, changes

if TYPE_CHECKING:
    from typing import TypeAlias

    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast

    Choice: TypeAlias = tuple[str, str, Forecast | None, int, int]  # label, odds, and the move

COLUMNS: Final = 3
MORE: Final = 0  # as an action
_ROOM: Final = 56  # for a label and its odds
_EVEN: Final = 50


def lay_out(game: Campaign, answer: str) -> list[Choice | None]:
    """Return the six choices. None stands where spending would change nothing."""
    slot = combat.handiest(game)
    step = rules.forecast(game, actions.REPOSITION)
    label = step_words(game, step)[0]
    laid: list[Choice | None] = [None] * (2 * COLUMNS)
    laid[COLUMNS - 1] = widgets.marked(label, step), "", step, actions.REPOSITION, 0
    laid[-1] = widgets.say("fight.more").split("|")[0], "", None, MORE, 0
    checked = [(COLUMNS, answer, actions.FOIL, actions.AT_ONCE)]
    if rules.refusal(game, actions.ATTACK, slot):
        flight = rules.forecast(game, actions.CONCEDE)
        label = widgets.marked(widgets.say("fight.flee").split("|")[0], flight)
        laid[0], laid[COLUMNS - 1] = laid[COLUMNS - 1], (label, "", flight, actions.CONCEDE, 0)
    else:
        checked.append((0, weapon_name(game, slot), actions.ATTACK, slot + actions.AT_ONCE))
    for at, label, action, arg in checked:
        bare, best = rules.extremes(game, action, arg)
        odds = _odds(bare)
        if font.width(label + odds) > _ROOM:
            label = widgets.say("fight.unnamed", action == actions.FOIL)
        laid[at] = label, odds, bare, action, arg
        if best is not bare:
            laid[at + 1] = "", _odds(best), best, action, arg + actions.ALL_OUT
    return laid


def first(game: Campaign, laid: list[Choice | None]) -> int:
    """Return where the cursor starts: on the attack, unless that is a wild swing or may kill."""
    attack = laid[0] and laid[0][2]
    wild = attack and attack.checks and not attack.opens and attack.percent() < _EVEN
    at = COLUMNS if wild and not game.opening else 0
    ranked = []
    for order, other in enumerate((at, at + 1, COLUMNS - at, COLUMNS - at + 1)):
        choice = laid[other]
        if forecast := choice and choice[2]:
            hopeless = forecast.success.amount(changes.COLLAPSE)
            ranked.append((bool(forecast.kills), hopeless, order, other))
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
    if not forecast.checks:  # there are too few AP even to try
        return widgets.marked("", forecast)
    odds = widgets.say("fight.sure") if forecast.is_sure() else f"{forecast.percent()}%"
    return widgets.marked(odds, forecast)
