"""Ways across ground that has been walked, and holds no enemy."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.state import adjacency, world
from core.survival.terms import geometry, tags, tile_marks

if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.survival.state.campaign import Campaign


def way(game: Campaign, tile: int) -> tuple[int, int]:
    """Return the steps from the party to a tile, or 0 if no way is known; and the tile before it.

    Only the last step may be onto new ground.
    """
    for reached, steps, before in _spread(game, game.here):
        if reached == tile:
            return steps, before
    return 0, game.here


def to_shelter(game: Campaign, start: int) -> int:
    """Return the steps from a tile to the nearest cleared Shelter, or -1 if no way is known."""
    for tile, steps, _ in _spread(game, start):
        if not game.tile_enemies[tile]:
            if tile == geometry.FRACTURE:
                return steps + 1  # through the gateway, to the Base
            if world.provides(game, tile, tags.SHELTER):
                return steps
    return -1


def _spread(game: Campaign, start: int) -> Iterator[tuple[int, int, int]]:
    """Yield each tile in reach, the nearest first, with its steps and the tile before it."""
    yield start, 0, start
    marks, enemies = game.tile_marks, game.tile_enemies
    seen = bytearray(geometry.TILES)
    seen[start] = True
    queue = [(start, 1)]
    for tile, steps in queue:
        for direction in range(adjacency.DIRECTIONS):
            beyond = adjacency.neighbour(tile, direction)
            if beyond >= 0 and not seen[beyond]:
                seen[beyond] = True
                yield beyond, steps, tile
                if marks[beyond] & tile_marks.MET and not enemies[beyond]:
                    queue.append((beyond, steps + 1))
