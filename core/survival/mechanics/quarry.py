"""Lays the week's two marks on a new map: a Part of the Repeater, and the hunter."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival.mechanics import threats
from core.survival.state import adjacency, cards, columns, encounter_marks, tables, world
from core.survival.terms import (
    amenities,
    balance,
    encounter_terms,
    geometry,
    modes,
    tags,
    tallies,
    tile_marks,
)

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign

_CORNER: Final = geometry.MAP_WIDTH - 1  # steps from the centre
# What the Part lies behind. A terminal's place has a door too.
_DOOR: Final = 0
_TERMINAL: Final = 1
_ELITE: Final = 2
_KINDS: Final = 3


def prize_card(game: Campaign, deck: list[int]) -> int:
    """Take the card for the Part from a shuffled deck. The first week's has only a door."""
    wanted = cards.pick(game, _KINDS) if game.tally(tallies.SHIFTS) else _DOOR
    for at, card in enumerate(deck):
        is_wired = columns.PLACE_TAGS[columns.PLACE_OF_CARD[card]] & tags.BOT
        if wanted == (_ELITE if cards.is_face(card) else _TERMINAL if is_wired else _DOOR):
            return deck.pop(at)
    return deck.pop()


def far_tile(game: Campaign, steps: int, avoided: int = geometry.CENTRE) -> int:
    """Pick a tile so many steps from the centre, and not beside another."""
    tiles = [
        tile
        for tile in range(geometry.FRACTURE)
        if adjacency.steps(tile, geometry.CENTRE) == steps and adjacency.steps(tile, avoided) > 1
    ]
    return tiles[cards.pick(game, len(tiles))]


def lay(game: Campaign, prize: int) -> None:
    """Turn the Part's tile up, if one is still wanted, and put the hunter in a corner."""
    game.prize, game.door = prize, 0
    if game.parts < balance.PARTS and not world.has(game, amenities.GATEWAY):
        game.door = _door(game)
        game.tile_marks[prize] |= tile_marks.REVEALED
        if cards.is_face(game.tile_cards[prize]):
            threats.lurk(game, prize, True)
    kinds = tables.column("stories.hunters", game.story)
    week = game.tally(tallies.SHIFTS) + 1  # `week` moves on only at dawn
    corner = far_tile(game, _CORNER, prize)
    game.tile_enemies[corner] = game.hunter = kinds[week % len(kinds)]
    game.lure = game.decoyed = 0
    if week >= balance.ELITE_HUNTER_WEEK or game.mode == modes.HARDCORE:
        game.enemy_marks[corner] = cards.suit(cards.draw(game)) + 1


def _door(game: Campaign) -> int:
    """Pick one never met, or else one not met in this campaign, or else any."""
    wants = tables.column("encounters.when")
    doors = [row for row in range(len(wants)) if wants[row] & encounter_terms.PRIZE]
    for state in (encounter_marks.FRESH, encounter_marks.STALE):
        if left := [row for row in doors if encounter_marks.standing(game, row) == state]:
            doors = left
            break
    door = doors[cards.pick(game, len(doors))]
    encounter_marks.note(game, door, encounter_marks.SEEN)
    return door
