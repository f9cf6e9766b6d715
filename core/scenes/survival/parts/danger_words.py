"""Puts the dangers of a forecast into words: its cautions, and the third beat."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.gfx.canvas import WIDTH
from core.scenes.survival.parts import change_words, phrases
from core.survival.state import columns, tables
from core.survival.state.survivor import bits
from core.survival.terms import cautions, changes

if TYPE_CHECKING:
    from core.survival.state.campaign import Table
    from core.survival.state.forecast import Beat, Forecast

# The parts of a caution's words.
_TITLE: Final = 0
_NOTE: Final = 1
_TEXT: Final = 2


def note(game: Table, forecast: Forecast) -> str:
    """Return a forecast's worst danger, in a line."""
    outcomes = forecast.outcomes()
    if not forecast.kills:
        if not forecast.opens and all(one.amount(changes.COLLAPSE) for one in outcomes):
            return phrases.say("forecast.collapses")
        return _words(forecast.cautions[0], _NOTE)
    certain = not forecast.opens and all(one.kills == forecast.kills for one in outcomes)
    form = phrases.say("forecast.kills", certain)
    seats = bits(forecast.kills)
    if len(game.survivors) == 1:
        return form.format(phrases.say("forecast.you"))
    names = ", ".join([tables.name(tables.NAMES, game.survivors[seat].name) for seat in seats])
    several = phrases.say("forecast.several").format(len(seats))
    return phrases.fit(WIDTH - 1, form.format(names), form.format(several))


def question(game: Table, forecast: Forecast) -> tuple[str, str]:
    """Return a title, and all that a player should know before going ahead."""
    lines = []
    for caution in forecast.cautions:
        if caution == cautions.KILL:
            lines.append(note(game, forecast))
            if forecast.failure and forecast.draws and not forecast.success.kills:
                lines.append(phrases.say("forecast.odds").format(forecast.percent()))
        else:
            lines.append(_words(caution, _TEXT))
    return _words(forecast.cautions[0], _TITLE), "\n".join(lines)


def threat(game: Table, beat: Beat, room: int) -> str:
    """Return what a third beat does, and to whom."""
    reach = phrases.say("forecast.reach", columns.INTENT_REACH[beat.intent])
    if not beat.falls_on:
        return phrases.say("forecast.misses") + reach
    harms = [one for one in beat.changes if one[0] != changes.PULL]
    if not harms:
        return phrases.say("forecast.harmless")
    _, number, kind, seat = max(
        [(one[0] == changes.WOUND, one[1], one[0], one[2]) for one in harms]
    )
    gravest = change_words.change(kind, number)
    victims = len({one[2] for one in harms})
    if victims > 1:
        alike = len([one for one in harms if one[:2] == (kind, number)]) == victims
        return phrases.say("forecast.alike" if alike else "forecast.unlike").format(
            gravest, victims
        )
    whose = "" if seat == game.seat else tables.name(tables.NAMES, game.survivors[seat].name) + ": "
    whole = whose + change_words.listed(harms)
    return phrases.fit(room, whole + reach, whole, whose + gravest)


def _words(caution: int, part: int) -> str:
    return phrases.say("caution", caution).split("|")[part]
