"""The moves of a fight, as two lines of three: the attack above, and the foil below.

A check is offered twice: as a bare draw, and with the least that makes it sure. So a move is one
press. Cards picked from the hand go into both.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.gfx import font, icons
from core.scenes.survival.fight import news, notes
from core.scenes.survival.fight.outlook import COLUMNS, CORNER
from core.scenes.survival.fight.sight import Choice
from core.scenes.survival.parts import danger_words, phrases
from core.survival.mechanics import checks, guardian
from core.survival.state import columns, tables
from core.survival.terms import actions, changes, fight_balance, intent_kinds

if TYPE_CHECKING:
    from core.scenes.survival.fight.outlook import Foreseen
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Beat, Forecast

MORE: Final = 0  # as an action
_ROOM: Final = 56  # for a label and its odds
_EVEN: Final = 50
# A move's drawbacks, which add up. The greater is the worse.
_UNSURE: Final = 1
_WILD: Final = 2
_HOPELESS: Final = 4
_DEADLY: Final = 8


def lay_out(
    game: Campaign, looming: Beat, picked: int, foreseen: list[Foreseen]
) -> list[Choice | None]:
    """Return the six choices, and use `foreseen` up. None is where spending changes nothing."""
    more = Choice(MORE, 0)
    more.label, more.note = phrases.say("fight.more").split("|")
    more.threat = danger_words.threat(game, looming, news.ROOM)
    more.is_imminent, more.spent = game.tempo == fight_balance.BEATS - 1, picked
    laid: list[Choice | None] = [None, None, None, None, None, more]
    while foreseen:
        at, action, arg, forecast = foreseen.pop()
        laid[at] = choice = Choice(action, arg)
        choice.note = notes.note(game, forecast, looming)
        falling = forecast.falling()
        choice.threat = danger_words.threat(game, falling, news.ROOM) if falling else more.threat
        foils = action == actions.FOIL  # which always reaches the beat
        choice.is_imminent = more.is_imminent or bool(falling and not foils)
        choice.spent = checks.cards_of(forecast.spend) if forecast.checks else picked
        choice.drawbacks = _drawbacks(forecast)
        if not arg:
            choice.label = phrases.marked(notes.plain_label(game, forecast), forecast)
            continue
        choice.odds = _odds(forecast)
        if not arg & actions.ALL_OUT:
            label = (
                tables.answer(looming.intent) if foils else notes.weapon_name(game, forecast.arg)
            )
            fits = font.width(label + choice.odds) <= _ROOM
            choice.label = label if fits else phrases.say("fight.unnamed", foils)
    return laid


def first(game: Campaign, looming: Beat, laid: list[Choice | None]) -> int:
    """Return where the cursor starts: on the attack, unless it may kill, or is poor until OPEN.

    As on the check screen, what is sure comes before a draw.
    """
    bare, paid, corner = laid[:COLUMNS]
    is_poor = guardian.is_closed(game) or (bare and bare.drawbacks & _WILD)
    is_early = is_poor and not game.opening
    reply = columns.INTENT_WEAKNESS[looming.intent]
    if is_early and corner and not corner.drawbacks:
        if corner.move[0] == actions.WAIT:
            can_pay = paid and not paid.drawbacks
            if not (looming.amount(changes.WOUND) or (looming.falls_on and can_pay)):
                return CORNER
        elif corner.move[0] == actions.REPOSITION and reply == intent_kinds.STEP:
            return CORNER
    at = COLUMNS if is_early and reply == intent_kinds.ANSWER else 0
    ranked = []
    for order, other in enumerate((at, at + 1, COLUMNS - at, COLUMNS - at + 1)):
        if choice := laid[other]:
            bad = choice.drawbacks
            ranked.append((bad // _HOPELESS, order // 2, bad & _UNSURE, order, other))
    return min(ranked)[-1]


def _drawbacks(forecast: Forecast) -> int:
    drawn = forecast.checks and not forecast.opens and not forecast.is_sure()
    luck = drawn and _UNSURE + _WILD * (forecast.percent() < _EVEN)
    hopeless = forecast.success.amount(changes.COLLAPSE)
    return luck + _HOPELESS * bool(hopeless) + _DEADLY * bool(forecast.kills)


def _odds(forecast: Forecast) -> str:
    if forecast.refusal:
        return icons.LOCK
    if not forecast.checks:  # there are too few AP even to try
        return phrases.marked("", forecast)
    odds = phrases.say("fight.sure") if forecast.is_sure() else f"{forecast.percent()}%"
    return phrases.marked(odds, forecast)
