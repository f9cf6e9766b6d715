"""The Scan: turning up the neighbouring tiles without moving."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import instability
from core.survival.state import world
from core.survival.terms import events, geometry, tile_marks

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign


def hidden(game: Campaign) -> list[int]:
    """Return the face-down tiles beside the party."""
    return [tile for tile in world.neighbours(game.here) if not world.card(game, tile)]


def face_down(game: Campaign) -> list[int]:
    """Return the map's hidden tiles."""
    noted = game.tile_marks
    return [tile for tile in range(geometry.FRACTURE) if not noted[tile] & tile_marks.REVEALED]


def scan(game: Campaign) -> None:
    """Turn them up."""
    tiles = hidden(game)
    game.actor.tell(events.SCANNED, len(tiles))
    for tile in tiles:
        if tile >= geometry.FRACTURE:
            instability.reveal(game, tile)
        else:
            game.tile_marks[tile] |= tile_marks.REVEALED
