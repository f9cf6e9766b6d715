"""The same pictures drawn the usual way, with displayio's tile grids and `refresh()`.

This is displayio at its best: the pictures are cut into tiles beforehand, each row of tiles is a
grid with its own dirty area, and only the tiles that differ are set.
"""

from __future__ import annotations

import gc
from typing import TYPE_CHECKING, Any, Final

from core.gfx.canvas import HEIGHT, PAGE, PAGES, WIDTH
from firmware.codes import I2C_HERTZ

if TYPE_CHECKING:
    from collections.abc import Callable

_ACROSS: Final = WIDTH // PAGE


def time_pictures(profile: Any, pictures: tuple[bytes, ...], clock: Callable[[], int]) -> list[int]:
    """Return the microseconds for each picture, from setting its tiles to the end of refresh."""
    displayio = __import__("displayio")
    board = __import__("board")
    displayio.release_displays()
    scl, sda = getattr(board, profile.SCL), getattr(board, profile.SDA)
    i2c = __import__("busio").I2C(scl, sda, frequency=I2C_HERTZ)
    try:
        i2c.try_lock()
        address = __import__("firmware.i2c_link").i2c_link.find_display(i2c).address
        i2c.unlock()
        bus = __import__("i2cdisplaybus").I2CDisplayBus(i2c, device_address=address)
        driver = __import__("adafruit_displayio_ssd1306").SSD1306
        display = driver(bus, width=WIDTH, height=HEIGHT, auto_refresh=False)
        tiles, layouts = _cut(pictures)
        grids = _grids(displayio, tiles)
        display.root_group = displayio.Group()
        for grid in grids:
            display.root_group.append(grid)
        return [_show(display, grids, layout, clock) for layout in layouts]
    finally:
        displayio.release_displays()
        i2c.deinit()


def _cut(pictures: tuple[bytes, ...]) -> tuple[list[bytes], list[list[int]]]:
    tiles: list[bytes] = []
    layouts = []
    for pixels in pictures:
        layout = []
        for start in range(0, len(pixels), PAGE):
            tile = pixels[start : start + PAGE]
            if tile not in tiles:
                tiles.append(tile)
            layout.append(tiles.index(tile))
        layouts.append(layout)
    return tiles, layouts


def _grids(displayio: Any, tiles: list[bytes]) -> list[Any]:
    sheet = displayio.Bitmap(PAGE * len(tiles), PAGE, 2)
    for x, column in enumerate(b"".join(tiles)):
        for y in range(PAGE):
            sheet[x, y] = column >> y & 1
    palette = displayio.Palette(2)
    palette[1] = 0xFFFFFF
    size = {"width": _ACROSS, "height": 1, "tile_width": PAGE, "tile_height": PAGE}
    return [
        displayio.TileGrid(sheet, pixel_shader=palette, y=page * PAGE, **size)
        for page in range(PAGES)
    ]


def _show(display: Any, grids: list[Any], layout: list[int], clock: Callable[[], int]) -> int:
    places = [(grids[at // _ACROSS], at % _ACROSS, tile) for at, tile in enumerate(layout)]
    changes = [(grid, x, tile) for grid, x, tile in places if grid[x] != tile]
    gc.collect()
    started = clock()
    for grid, x, tile in changes:
        grid[x] = tile
    display.refresh()
    return clock() - started
