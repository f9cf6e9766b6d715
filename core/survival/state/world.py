"""What a player can see of the map and the Fracture."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.state import cards, columns
from core.survival.terms import tile_marks
from core.survival.terms.geometry import CENTRE, FRACTURE
from core.survival.terms.tags import SHELTER

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.survivor import Survivor


def marked(game: Campaign, tile: int, mark: int) -> int:
    """Say whether a tile bears a mark."""
    return game.tile_marks[tile] & mark


def foraged(game: Campaign, tile: int, survivor: Survivor) -> int:
    """Say whether a tile has nothing more for a survivor."""
    return game.tile_marks[tile] & tile_marks.FORAGED << survivor.seat


def card(game: Campaign, tile: int) -> int:
    """Return a tile's card, or 0 while it is face-down."""
    return game.tile_cards[tile] if game.tile_marks[tile] & tile_marks.REVEALED else 0


def terrain(game: Campaign, tile: int) -> int:
    """Return a tile's suit, which shows from afar. In the Fracture it is -1 while face-down."""
    seen = tile < FRACTURE or game.tile_marks[tile] & tile_marks.REVEALED
    return cards.suit(game.tile_cards[tile]) if seen else -1


def place(game: Campaign, tile: int) -> int:
    """Return the place on a tile, or 0 while it is face-down or bare."""
    if tile == CENTRE and not (game.has_base and game.base == CENTRE):
        return 0
    return (columns.PLACE_OF_CARD if tile < FRACTURE else columns.PLACE_INSIDE)[card(game, tile)]


def tags(game: Campaign, tile: int) -> int:
    """Return the tags of a tile's place and terrain. Nothing in the Fracture is shelter."""
    found = place(game, tile)
    if not found:
        return 0
    mask = columns.PLACE_TAGS[found] | columns.TERRAIN_TAGS[cards.suit(game.tile_cards[tile])]
    return mask & ~SHELTER if tile >= FRACTURE else mask


def provides(game: Campaign, tile: int, tag: int) -> bool:
    """Say whether a tile is a cleared place with this tag."""
    return bool(game.tile_marks[tile] & tile_marks.CLEARED and tags(game, tile) & tag)


def sheltered(game: Campaign) -> bool:
    """Say whether the party is under shelter. The Base always is one."""
    return provides(game, game.here, SHELTER)


def at_base(game: Campaign) -> bool:
    """Say whether the party is at the Base."""
    return bool(game.has_base and game.here == game.base)


def built(game: Campaign, upgrade: int) -> int:
    """Say whether the Base has an upgrade."""
    return game.upgrades >> upgrade & 1


def has(game: Campaign, amenity: int) -> int:
    """Return a bit for each built upgrade that gives one of `amenities`."""
    return game.upgrades & columns.UPGRADES_WITH[amenity]


def using(game: Campaign, amenity: int) -> bool:
    """Say whether the party is at a Base that gives one."""
    return bool(has(game, amenity)) and at_base(game)


def enemy(game: Campaign, tile: int) -> int:
    """Return the enemy that waits on a tile, or 0."""
    return game.tile_enemies[tile]


def occupied(game: Campaign, tile: int) -> bool:
    """Say whether entering a tile is known to start a fight. A face card's enemy may be unseen."""
    unmet = not game.tile_marks[tile] & tile_marks.MET
    return bool(game.tile_enemies[tile]) or (unmet and cards.is_face(card(game, tile)))


def buff(game: Campaign, tile: int) -> int:
    """Return that enemy's buff, or 0 if it is no Elite."""
    return game.enemy_marks[tile] & tile_marks.BUFF


def holds_prize(game: Campaign, tile: int) -> bool:
    """Say whether this week's Part lies on a tile."""
    return tile == game.prize and bool(game.door)


def hums(game: Campaign, tile: int) -> bool:
    """Say whether the Scans so far point to a face-down tile."""
    return bool(game.enemy_marks[tile] & tile_marks.HUMS) and not card(game, tile)


def is_anchor(game: Campaign, tile: int) -> bool:
    """Say whether a tile is known to be the Anchor."""
    return tile >= FRACTURE and tile == game.anchor and bool(card(game, tile))


def approach(game: Campaign, index: int, tile: int = -1) -> tuple[int, int, int]:
    """Return an approach to a tile, or to this one: its trigger's bit number, TN and [Loud]."""
    at = place(game, game.here if tile < 0 else tile) * 2 + index
    return columns.APPROACH_TRIGGER[at], columns.APPROACH_TN[at], columns.APPROACH_LOUD[at]
