"""Tells a campaign that has ended."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, sounds
from core.scenes.survival.parts import phrases
from core.scenes.survival.parts.page import Page
from core.scenes.survival.pause import memorial
from core.survival.calendar import death
from core.survival.state import encounter_rows, tables, upgrades
from core.survival.state.survivor import bits
from core.survival.terms import tallies

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign


def epilogue(game: Campaign) -> list[Page]:
    """Return the pages of a won campaign: its ending, what was learned, and the start it opens."""
    ending = game.ending
    tale = assets.text("table.endings.tale", ending)
    truth = encounter_rows.epilogue(game.epilogue) or phrases.say("finale.unknown")
    start = tables.name(tables.STARTS, ending), tables.about(tables.STARTS, ending)
    title, text = phrases.say("finale.opens").format(*start).split("|")
    return [
        Page("", "gateway", tale),
        Page(tables.name(tables.ENDINGS, ending), "victory", truth, sounds.VICTORY),
        Page(title, "omen", text, sounds.FIND),
    ]


def lines(game: Campaign, won: bool) -> list[str]:
    """Return who ended it, how far they went, what they built and became, and who died."""
    graves = death.memorial(game)
    rooms = len(upgrades.rooms(game))
    hero = game.actor.name if won or not graves else graves[0][0]
    told = [phrases.say("finale.who", won).format(tables.name(tables.NAMES, hero), game.day)]
    if graves and not won:
        told.append(memorial.epitaph(graves.pop(0)[2]))
    seen, slain = game.tally(tallies.EXPLORED), game.tally(tallies.KILLS)
    told.append(phrases.say("finale.road").format(seen, slain))
    home = "rooms" if rooms else "bare_base" if game.has_base else "no_base"
    told.append(phrases.counted("finale." + home, rooms).format(rooms))
    if won and (augments := bits(game.actor.augments)):
        first, count = tables.name(tables.AUGMENTS, augments[0]), len(augments)
        told.append(phrases.counted("finale.augmented", count).format(first, count))
    elif won:
        told.append(phrases.say("finale.scarred", any(game.actor.scars)))
    if graves:
        name, _, _, day = graves[-1]
        dead = phrases.counted("finale.dead", len(graves))
        told.append(dead.format(tables.name(tables.NAMES, name), day, game.tally(tallies.DEATHS)))
    elif won:
        told.append(phrases.say("finale.no_dead"))
    return told
