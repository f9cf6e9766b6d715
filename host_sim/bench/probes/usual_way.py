"""The display and the buttons as a plain CircuitPython program has them, for comparison.

This is displayio at its best: pictures are cut into tiles beforehand, each row of tiles is a
grid with its own dirty area, and only the tiles that differ are set.
"""

from __future__ import annotations

import gc
from typing import TYPE_CHECKING, Any, Final

from core.gfx.canvas import HEIGHT, PAGE, PAGES, WIDTH
from firmware.codes import FIRST_ADDRESS, I2C_HERTZ, SECOND_ADDRESS

if TYPE_CHECKING:
    from collections.abc import Callable

_ACROSS: Final = WIDTH // PAGE


def would_crash() -> bool:
    """Say whether this CircuitPython is one on which the game, too, does without the driver."""
    return bool(__import__("firmware.circuitpython.wiring").circuitpython.wiring.has_a_large_font())


class UsualWay:
    def __init__(self, scl: str, sda: str, buttons: list[str]) -> None:
        board = __import__("board")
        self.displayio = __import__("displayio")
        self.displayio.release_displays()
        pins = [getattr(board, name) for name in buttons]
        self.keys = __import__("keypad").Keys(pins, value_when_pressed=False)
        wires = getattr(board, scl), getattr(board, sda)
        self.i2c = __import__("busio").I2C(*wires, frequency=I2C_HERTZ)
        self.i2c.try_lock()
        address = FIRST_ADDRESS if FIRST_ADDRESS in self.i2c.scan() else SECOND_ADDRESS
        self.i2c.unlock()
        bus = __import__("i2cdisplaybus").I2CDisplayBus(self.i2c, device_address=address)
        driver = __import__("adafruit_displayio_ssd1306").SSD1306
        self.display = driver(bus, width=WIDTH, height=HEIGHT, auto_refresh=False)
        self.display.root_group = None
        self.grids: list[Any] = []

    def use_tiles(self, count: int, rows: bytes) -> None:
        """Make the grids, from a sheet one tile high with a bit for each pixel."""
        displayio = self.displayio
        sheet = displayio.Bitmap(PAGE * count, PAGE, 2)
        __import__("bitmaptools").readinto(sheet, __import__("io").BytesIO(rows), 1)
        palette = displayio.Palette(2)
        palette[1] = 0xFFFFFF
        size = {"width": _ACROSS, "height": 1, "tile_width": PAGE, "tile_height": PAGE}
        self.display.root_group = displayio.Group()
        for page in range(PAGES):
            grid = displayio.TileGrid(sheet, pixel_shader=palette, y=page * PAGE, **size)
            self.display.root_group.append(grid)
            self.grids.append(grid)

    def show(self, layout: list[int], clock: Callable[[], int]) -> int:
        """Return the microseconds from setting the tiles to the end of the refresh."""
        places = [(self.grids[at // _ACROSS], at % _ACROSS, tile) for at, tile in enumerate(layout)]
        changes = [(grid, x, tile) for grid, x, tile in places if grid[x] != tile]
        gc.collect()
        started = clock()
        for grid, x, tile in changes:
            grid[x] = tile
        self.display.refresh()
        return clock() - started

    def close(self) -> None:
        self.displayio.release_displays()
        self.i2c.deinit()
        self.keys.deinit()
