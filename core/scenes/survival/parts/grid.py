"""Draws the grid of the map or of the Fracture."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets
from core.gfx.canvas import HEIGHT, INVERT, LIGHT, PAGE
from core.survival.state import cards, hunter, world
from core.survival.state.containers import Goods
from core.survival.terms import geometry, structures, tags, tile_marks

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.survival.state.campaign import Campaign

# The grounds in map.art.
FACE_DOWN: Final = 0
UNCLEARED: Final = 1
UNFORAGED: Final = 2
BARE: Final = 3

_UNDER_A_SIGN: Final = 4  # the ground of a face-down tile that bears one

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
PRIZE: Final = 13
HUNTER: Final = 14
TRACKS: Final = 15
DECOY: Final = 16
HUM: Final = 17

SIGNS: Final = 18

_TILE_PITCH: Final = 12
_SHARD_PITCH: Final = 10
_WIDTH: Final = geometry.MAP_WIDTH * _TILE_PITCH
_LOOKS_AT: Final = 1 + _WIDTH * HEIGHT // PAGE
KEPT_SIZE: Final = _LOOKS_AT + geometry.FRACTURE + 1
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


def _chase(game: Campaign) -> dict[int, int]:
    """Return the signs of the week's chase, by tile. Each hides those before it."""
    signs = {game.lure - 1: DECOY} if game.decoyed else {}
    to = hunter.next_step(game)
    if not (game.has_base and to == game.base):
        signs[to] = TRACKS
    if game.door:
        signs[game.prize] = PRIZE
    signs[hunter.tile(game)] = HUNTER
    signs[game.here] = SURVIVOR
    return signs


class Chart:
    """The grid that the survivor is on. It keeps its picture, and draws only tiles that change."""

    def __init__(self, game: Campaign, kept: bytearray) -> None:
        """`kept` holds the picture as a sprite, each tile's look, and last the count of tiles."""
        self.fractured = game.here >= geometry.FRACTURE
        if self.fractured:
            self.tiles = range(geometry.FRACTURE, geometry.TILES)
            self._across, self._top, self._pitch = geometry.FRACTURE_WIDTH, PAGE + 1, _SHARD_PITCH
        else:
            self.tiles = range(geometry.FRACTURE)
            self._across, self._top, self._pitch = geometry.MAP_WIDTH, 2, _TILE_PITCH
        self._kept = kept
        if kept[-1] != len(self.tiles):
            for at in range(KEPT_SIZE):  # a small heap may have no room for a blank copy
                kept[at] = 0
            kept[0], kept[-1] = _WIDTH, len(self.tiles)
        littered = [game.ground.tiles[slot] for slot in Goods.filled(game.ground)]
        marks, dealt, signs = game.tile_marks, game.tile_cards, _chase(game)
        at = _LOOKS_AT
        for tile in self.tiles:
            if marks[tile] & (tile_marks.REVEALED | tile_marks.CLEARED):
                look = ground(game, tile) << 5 | (signs.get(tile) or _sign(game, tile, littered))
            elif tile in signs or game.enemy_marks[tile] & tile_marks.HUMS:
                look = _UNDER_A_SIGN << 5 | signs.get(tile, HUM)
            else:
                look = 1 if self.fractured else 1 + cards.suit(dealt[tile])
            if look != kept[at]:
                kept[at] = look
                self._paint(tile, look >> 5, look & 31)
            at += 1

    def _paint(self, tile: int, stage: int, sign: int) -> None:
        """A face-down tile has no sign: that is then its terrain, counted from 1."""
        if self.fractured or stage:
            art = assets.blob("survival.shard" if self.fractured else "survival.ground", stage)
        else:
            art = assets.blob("survival.far", sign - 1)
        kept, pitch = self._kept, self._pitch
        left = (pitch - _SIGN_SIZE) // 2
        mark = (
            bytes(left) + (assets.blob("survival.sign", sign)[1:] if stage else b"") + bytes(pitch)
        )
        x, y = self._corner(tile)
        at, shift = 1 + y // PAGE * _WIDTH + x, y % PAGE
        others = ~((1 << _ROW_HEIGHT) - 1 << shift)
        for column in range(pitch):
            lit = (art[1 + column] | art[1 + pitch + column] << PAGE | mark[column] << 2) << shift
            kept[at] = kept[at] & others | lit & 0xFF
            kept[at + _WIDTH] = (kept[at + _WIDTH] & others >> PAGE | lit >> PAGE) & 0xFF
            if shift + _ROW_HEIGHT > 2 * PAGE:
                kept[at + 2 * _WIDTH] = kept[at + 2 * _WIDTH] & others >> 2 * PAGE | lit >> 2 * PAGE
            at += 1

    def draw(self, canvas: Canvas) -> None:
        """Draw the grid on a blank canvas."""
        canvas.blit(self._kept, 0, 0)
        if self.fractured:
            canvas.blit(assets.blob("survival.tear", 0), 0, 0)
            canvas.blit(assets.blob("survival.tear", 1), 0, HEIGHT - PAGE, LIGHT)

    def invert(self, canvas: Canvas, tile: int) -> None:
        """Show the cursor on a tile, or take it off again."""
        x, y = self._corner(tile)
        canvas.fill(x, y, self._pitch - 1, _ROW_HEIGHT - 1, INVERT)

    def _corner(self, tile: int) -> tuple[int, int]:
        row, column = divmod(tile - self.tiles[0], self._across)
        return column * self._pitch, self._top + row * _ROW_HEIGHT
