"""The Scan: turning up the neighbouring tiles without moving."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import instability
from core.survival.state import adjacency, world
from core.survival.terms import events, geometry, tile_marks

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign


def hidden(game: Campaign) -> list[int]:
    """Return the face-down tiles beside the party."""
    return [tile for tile in adjacency.neighbours(game.here) if not world.card(game, tile)]


def face_down(game: Campaign) -> list[int]:
    """Return the map's hidden tiles."""
    noted = game.tile_marks
    return [tile for tile in range(geometry.FRACTURE) if not noted[tile] & tile_marks.REVEALED]


def scan(game: Campaign) -> None:
    """Turn them up. Inside the Fracture, hear how far off the Anchor is."""
    for tile in hidden(game):
        if tile >= geometry.FRACTURE:
            instability.reveal(game, tile)
        else:
            game.tile_marks[tile] |= tile_marks.REVEALED
    if game.here >= geometry.FRACTURE and not world.card(game, game.anchor):
        _listen(game)
    game.actor.tell(events.SCANNED)


def _listen(game: Campaign) -> None:
    """Mark the tiles that are as far off as the Anchor, and always have been."""
    steps = adjacency.steps(game.here, game.anchor)
    is_first = not world.hums(game, game.anchor)
    for tile in range(geometry.FRACTURE, geometry.TILES):
        if not world.card(game, tile):
            agrees = adjacency.steps(game.here, tile) == steps and (
                is_first or world.hums(game, tile)
            )
            game.enemy_marks[tile] &= ~tile_marks.HUMS
            game.enemy_marks[tile] |= tile_marks.HUMS * agrees
