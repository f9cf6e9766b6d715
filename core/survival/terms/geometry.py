"""How the tiles of the map and the Fracture are numbered."""

from typing import Final

MAP_WIDTH: Final = 5
CENTRE: Final = 12
FRACTURE: Final = 25  # its first tile, the corner that the gateway adjoins
FRACTURE_WIDTH: Final = 6
FRACTURE_HEIGHT: Final = 4
TILES: Final = 49
