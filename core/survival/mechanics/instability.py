"""What turning up a tile of the Fracture brings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import threats
from core.survival.state import cards, tables
from core.survival.terms import domains, events, tile_marks

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign


def reveal(game: Campaign, tile: int) -> None:
    """Turn a tile up. The Anchor shows its Guardian, and a spade or a club its encounter."""
    game.tile_marks[tile] |= tile_marks.REVEALED
    if tile == game.anchor:
        game.tile_enemies[tile] = tables.column("stories.guardian")[game.story]
        game.enemy_marks[tile] = cards.suit(cards.draw(game)) + 1
        game.actor.tell(events.ANCHOR)
    elif cards.suit(game.tile_cards[tile]) <= domains.FINESSE:
        threats.lurk(game, tile, True)
