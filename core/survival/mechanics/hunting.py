"""The hunter's night, and what it does to a Base that it has to itself."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import holdings, inventory
from core.survival.state import cards, hunter, upgrades, world
from core.survival.terms import amenities, changes, events

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Outcome


def advance(game: Campaign, to: int) -> None:
    """Take its step. Whatever lived on that tile does not wait for it."""
    at = hunter.tile(game)
    buff = world.buff(game, at)
    game.tile_enemies[at] = game.enemy_marks[at] = 0
    game.tile_enemies[to], game.enemy_marks[to] = game.hunter, buff
    if game.lure == at + 1:
        game.lure = game.decoyed = 0
    if game.has_base and to == game.base and not (game.party and world.at_base(game)):
        sack(game)


def sack(game: Campaign) -> None:
    """Let it wreck a room, eat half of the stash's Food, and leave with a Part."""
    game.tile_enemies[game.base] = game.enemy_marks[game.base] = 0
    if world.has(game, amenities.WALLS):
        game.actor.tell(events.WALLS_HELD)
        return
    rooms = upgrades.rooms(game)
    wrecked = rooms[cards.pick(game, len(rooms))] if rooms else 0
    game.upgrades &= ~(1 << wrecked)
    game.refresh()
    game.actor.tell(events.SACKED, wrecked)
    if game.parts:
        game.parts -= 1
        game.actor.tell(events.NOTED, changes.LOSE_PARTS, 1)
    if eaten := holdings.provisions(game.stash) // 2:
        inventory.consume((game.stash,), eaten)
        game.actor.tell(events.NOTED, changes.LOSE_FOOD, eaten)


def foresee_night(game: Campaign, outcome: Outcome) -> None:
    """Note whom tonight's step finds."""
    to = hunter.next_step(game)
    if to == game.here:
        outcome.note(game.actor, changes.HUNTED)
    elif game.has_base and to == game.base and not world.has(game, amenities.WALLS):
        outcome.note(game.actor, changes.SACKED)
