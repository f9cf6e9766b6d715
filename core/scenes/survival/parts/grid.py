"""Draws the grid of the map or of the Fracture."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets
from core.gfx.canvas import HEIGHT, INVERT, LIGHT, PAGE
from core.survival.state import cards, world
from core.survival.terms import domains, geometry, structures, tags, tile_marks

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.survival.state.campaign import Campaign

# The grounds in map.art.
FACE_DOWN: Final = 0
UNCLEARED: Final = 1
UNFORAGED: Final = 2
BARE: Final = 3

# The signs in map.art. The first four are the terrains.
SPADES: Final = 0
CLUBS: Final = 1
HEARTS: Final = 2
DIAMONDS: Final = 3
SHELTER: Final = 4
MEDICAL: Final = 5
ENEMY: Final = 6
BASE: Final = 7
CROSSROADS: Final = 8
SURVIVOR: Final = 9
ANCHOR: Final = 10
SIDEWAYS: Final = 11
LITTER: Final = 12

SIGNS: Final = 13

_ROW_HEIGHT: Final = 12
_SIGN_SIZE: Final = 7


def ground(game: Campaign, tile: int) -> int:
    """Return how far the survivor has got with a tile."""
    noted = world.marked(game, tile, tile_marks.REVEALED | tile_marks.CLEARED)
    if not noted & tile_marks.CLEARED:
        return UNCLEARED if noted else FACE_DOWN
    return BARE if world.foraged(game, tile, game.actor) else UNFORAGED


def _sign(game: Campaign, tile: int, littered: list[int]) -> int:
    """Return what matters most about a revealed tile."""
    if world.occupied(game, tile):
        if tile < geometry.FRACTURE:
            return ENEMY
        return ANCHOR if world.is_anchor(game, tile) else SIDEWAYS
    if tile == game.base and (game.has_base or game.progress[structures.BASE]):
        return BASE
    mask = world.tags(game, tile)
    if mask & tags.SHELTER:
        return SHELTER
    if tile in littered:
        return LITTER
    if mask & tags.MEDICAL:
        return MEDICAL
    return cards.suit(world.card(game, tile)) if mask else CROSSROADS


class Chart:
    """The grid that the survivor is on, as strips that are quick to draw."""

    def __init__(self, game: Campaign) -> None:
        self.fractured = game.here >= geometry.FRACTURE
        if self.fractured:
            self.tiles = range(geometry.FRACTURE, geometry.TILES)
            self._across, self._top, art = geometry.FRACTURE_WIDTH, PAGE + 1, "survival.shard"
        else:
            self.tiles = range(geometry.FRACTURE)
            self._across, self._top, art = geometry.MAP_WIDTH, 2, "survival.ground"
        grounds = [assets.blob(art, number) for number in range(BARE + 1)]
        terrains = 0 if self.fractured else domains.DOMAINS
        afar = [assets.blob("survival.far", terrain) for terrain in range(terrains)]
        self._pitch = pitch = grounds[0][0]
        self._strips: list[tuple[bytes, int]] = []
        self._signs: list[tuple[bytes, int, int]] = []
        littered = [game.ground.tiles[slot] for slot, item in enumerate(game.ground.items) if item]
        shown = []
        for tile in self.tiles:
            stage = ground(game, tile)
            from_afar = stage == FACE_DOWN and afar
            shown.append(afar[world.terrain(game, tile)] if from_afar else grounds[stage])
            if stage != FACE_DOWN:
                sign = SURVIVOR if tile == game.here else _sign(game, tile, littered)
                x, y = self._corner(tile)
                columns = assets.blob("survival.sign", sign)[1:]
                self._signs.append((columns, x + (pitch - _SIGN_SIZE) // 2, y + 2))
        for first in range(0, len(shown), self._across):
            row, y = shown[first : first + self._across], self._corner(self.tiles[first])[1]
            self._strips.append((b"".join([tile[1 : pitch + 1] for tile in row]), y))
            self._strips.append((b"".join([tile[pitch + 1 :] for tile in row]), y + PAGE))

    def draw(self, canvas: Canvas) -> None:
        """Draw the grid on a blank canvas."""
        if self.fractured:
            canvas.blit(assets.blob("survival.tear", 0), 0, 0)
            canvas.blit(assets.blob("survival.tear", 1), 0, HEIGHT - PAGE)
        for columns, y in self._strips:
            canvas.strip(columns, 0, y, LIGHT)
        for columns, x, y in self._signs:
            canvas.strip(columns, x, y, LIGHT)

    def invert(self, canvas: Canvas, tile: int) -> None:
        """Show the cursor on a tile, or take it off again."""
        x, y = self._corner(tile)
        canvas.fill(x, y, self._pitch - 1, _ROW_HEIGHT - 1, INVERT)

    def _corner(self, tile: int) -> tuple[int, int]:
        row, column = divmod(tile - self.tiles[0], self._across)
        return column * self._pitch, self._top + row * _ROW_HEIGHT
