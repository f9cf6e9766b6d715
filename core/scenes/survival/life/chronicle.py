"""Tells a campaign that has ended, in five lines."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.gfx.canvas import WIDTH
from core.scenes.survival.parts import widgets
from core.scenes.survival.pause import memorial
from core.survival.calendar import death
from core.survival.state import tables
from core.survival.state.survivor import bits
from core.survival.terms import tallies

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign


def lines(game: Campaign, won: bool) -> list[str]:
    """Return who ended it, how far they went, what they built and became, and who died."""
    graves = death.memorial(game)
    rooms = len(bits(game.upgrades))
    hero = game.actor.name if won or not graves else graves[0][0]
    told = [_say("who", won, tables.name(tables.NAMES, hero), game.day)]
    if graves and not won:
        told.append(memorial.epitaph(graves.pop(0)[2]))
    told.append(_say("road", 0, game.tally(tallies.EXPLORED), game.tally(tallies.KILLS)))
    told.append(_say("home", min(rooms + 1, 3) if game.has_base else 0, rooms))
    if won and game.actor.augments:
        told.append(_say("body", 2, tables.name(tables.AUGMENTS, bits(game.actor.augments)[0])))
    elif won:
        told.append(_say("body", any(game.actor.scars)))
    if graves:
        name, _, _, day = graves[-1]
        dead = game.tally(tallies.DEATHS)
        told.append(_say("dead", min(len(graves), 2), tables.name(tables.NAMES, name), day, dead))
    elif won:
        told.append(_say("dead", 0))
    return told


def _say(name: str, index: int, *facts: object) -> str:
    return widgets.fit(WIDTH, widgets.say("finale." + name, index).format(*facts))
