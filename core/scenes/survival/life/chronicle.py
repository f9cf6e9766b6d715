"""Tells a campaign that has ended, in five lines."""

from __future__ import annotations

from typing import TYPE_CHECKING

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
    told = [widgets.say("finale.who", won).format(tables.name(tables.NAMES, hero), game.day)]
    if graves and not won:
        told.append(memorial.epitaph(graves.pop(0)[2]))
    seen, slain = game.tally(tallies.EXPLORED), game.tally(tallies.KILLS)
    told.append(widgets.say("finale.road").format(seen, slain))
    home = "rooms" if rooms else "bare_base" if game.has_base else "no_base"
    told.append(widgets.counted("finale." + home, rooms).format(rooms))
    if won and game.actor.augments:
        augment = tables.name(tables.AUGMENTS, bits(game.actor.augments)[0])
        told.append(widgets.say("finale.augmented").format(augment))
    elif won:
        told.append(widgets.say("finale.scarred", any(game.actor.scars)))
    if graves:
        name, _, _, day = graves[-1]
        dead = widgets.counted("finale.dead", len(graves))
        told.append(dead.format(tables.name(tables.NAMES, name), day, game.tally(tallies.DEATHS)))
    elif won:
        told.append(widgets.say("finale.no_dead"))
    return told
