"""Reads a fight into words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.gfx import font, icons
from core.gfx.canvas import WIDTH
from core.scenes.survival.fight import news
from core.scenes.survival.parts import phrases, situation, widgets
from core.survival.mechanics import intents
from core.survival.state import columns, tables
from core.survival.terms import noises, ranks
from core.survival.terms.fight_balance import BEATS, SECOND_FORM, THIRD_FORM

if TYPE_CHECKING:
    from core.scenes.survival.fight.sight import Sight
    from core.survival.state.campaign import Campaign


def enemy(sight: Sight, game: Campaign, beaten: int = 0) -> None:
    """Read the enemy in front, or one just `beaten`: the game may hold the next by then."""
    title, picture = situation.foe(game, beaten or game.enemy)
    if picture != sight.pictured:
        sight.pictured, sight.picture = picture, widgets.picture(picture)
    pips = ""
    if not beaten:
        if game.foes > 1:
            title += f" x{game.foes}"
        if game.noise == noises.HEARD:
            title += " +1"
        left, full = game.resolve, game.full_resolve
        pips = icons.DISC * left + icons.RING * (full - left)
        if game.rank() == ranks.GUARDIAN:  # a gap where each form ends, and no room for the star
            pips = f"{pips[:THIRD_FORM]} {pips[THIRD_FORM:SECOND_FORM]} {pips[SECOND_FORM:]}"
        elif game.buff:
            title = icons.STAR + title
        pips = phrases.fit(WIDTH - 4 - font.width(title), pips, f"{icons.DISC}{left}/{full}")
    sight.title, sight.pips = title, pips


def survivor(sight: Sight, game: Campaign, turn: str) -> None:
    """Read what the actor has left."""
    actor = game.actor
    sight.hurt = f"{icons.CROSS}{actor.wounds}/{actor.slots()}"
    means = f"{actor.ap}AP Grit {actor.grit}"
    short = f"{turn} {actor.ap}AP G{actor.grit}"
    room = news.ROOM - font.width(sight.hurt) - 1
    sight.means = phrases.fit(room, f"{turn} {means}".strip(), short.strip(), means)


def intent(sight: Sight, game: Campaign) -> None:
    """Read the beats, and what the enemy means to do on the third."""
    row = intents.current(game)
    spent = min(game.tempo, BEATS - 1)
    beats = icons.FULL_BOX * spent + icons.EMPTY_BOX * (BEATS - 1 - spent)
    sight.intent = f"{beats}{icons.SKULL} {tables.name(tables.INTENTS, row)}"
    sight.zone = "" if game.actor.engaged else phrases.say("fight.far")
    sight.is_open = bool(game.opening)
    # A stance tells how to make it OPEN, so it is not shown beside that word.
    sight.stance = "" if game.opening else phrases.say("fight.stance", columns.INTENT_WEAKNESS[row])
