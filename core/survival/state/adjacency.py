"""How the tiles of the map and of the Fracture adjoin."""

from typing import Final

from core.survival.terms import geometry
from core.survival.terms.geometry import FRACTURE, MAP_WIDTH

UP: Final = 0
DOWN: Final = 1
LEFT: Final = 2
RIGHT: Final = 3
DIRECTIONS: Final = 4
FRACTURE_ZONE: Final = 3


def neighbour(tile: int, direction: int) -> int:
    """Return the next tile that way, or -1 at an edge."""
    first, width, end = 0, MAP_WIDTH, FRACTURE
    if tile >= FRACTURE:
        first, width, end = FRACTURE, geometry.FRACTURE_WIDTH, geometry.TILES
    if direction < LEFT:
        tile += width if direction == DOWN else -width
        return tile if first <= tile < end else -1
    sideways = 1 if direction == RIGHT else -1
    return tile + sideways if 0 <= (tile - first) % width + sideways < width else -1


def neighbours(tile: int) -> list[int]:
    """Return the tiles one orthogonal step away."""
    return [other for other in [neighbour(tile, way) for way in range(DIRECTIONS)] if other >= 0]


def zone(tile: int) -> int:
    """Return the ring, 0 to 2, or 3 in the Fracture."""
    if tile >= FRACTURE:
        return FRACTURE_ZONE
    middle = MAP_WIDTH // 2
    return max(abs(tile // MAP_WIDTH - middle), abs(tile % MAP_WIDTH - middle))


def steps(one: int, other: int) -> int:
    """Return the orthogonal steps between two tiles of the same grid."""
    first, width = (0, MAP_WIDTH) if one < FRACTURE else (FRACTURE, geometry.FRACTURE_WIDTH)
    one, other = one - first, other - first
    return abs(one // width - other // width) + abs(one % width - other % width)
