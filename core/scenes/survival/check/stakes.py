"""What making a check costs or risks, in one line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.gfx import icons
from core.gfx.canvas import WIDTH
from core.scenes.survival.parts import change_words, danger_words, phrases
from core.survival.terms import actions, changes

if TYPE_CHECKING:
    from core.survival.state.campaign import Table
    from core.survival.state.forecast import Forecast


def outlook(game: Table, forecast: Forecast) -> str:
    """Return what matters most about making a check: its danger, its stake or its price."""
    if forecast.is_dangerous():
        return danger_words.note(game, forecast)
    wordings = _prices(game, forecast) if forecast.is_sure() else _stakes(game, forecast)
    if beat := forecast.falling():
        threat = icons.SKULL + danger_words.threat(game, beat, 0)
        then = phrases.say("forecast.then").format(wordings[-1])
        wordings = [f"{one}. {threat}" for one in wordings] + [then, wordings[-1]]
        if forecast.action == actions.FOIL:  # the beat is all that is at stake
            wordings = [phrases.say("check.fail").format(threat), threat]
    return phrases.fit(WIDTH, *wordings)


def _prices(game: Table, forecast: Forecast) -> list[str]:
    seat = game.seat
    wordings = []
    for between in (", ", " "):
        listed = change_words.spending(forecast, seat, between)
        if forecast.checks > 1:  # the button names the AP of one
            ap = f"{forecast.price.amount(changes.LOSE_AP, seat)}AP"
            listed = ap + between + listed if listed else ap
        wordings.append(listed)
    if not wordings[0]:
        return [phrases.say("check.free")]
    wordings.insert(0, phrases.say("check.spends").format(wordings[0]))
    if gains := change_words.earnings(forecast):
        wordings = [f"{one} {icons.ARROW} {gains}" for one in wordings] + wordings
    return wordings


def _stakes(game: Table, forecast: Forecast) -> list[str]:
    failure = forecast.failure
    if not failure or forecast.action == actions.CALLED:
        return [phrases.say("check.called" if failure else "check.cannot_fail")]
    if forecast.action == actions.CHOOSE:
        lost = change_words.result(failure)
    else:
        lost = change_words.listed(failure.changes, game.seat) or phrases.say("check.only_ap")
    stake = phrases.say("check.fail").format(lost)
    if failure.amount(changes.SCAR_ON_TWO):
        return [phrases.say("check.scar").format(stake), stake]
    return [stake]
