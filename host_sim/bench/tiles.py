"""Cuts pictures into the tiles that displayio would draw them from."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from core.gfx.canvas import HEIGHT, PAGE, WIDTH
from host_sim.virtual_board import pictures


class Tiles(NamedTuple):
    total: int
    sheet: bytes  # one tile high, row by row, a bit for each pixel
    layouts: list[list[int]]  # for each picture, its tiles in reading order


def cut(frames: Sequence[bytes]) -> Tiles:
    """Return the distinct 8x8 tiles of these frames, and where each goes."""
    numbers: dict[bytes, int] = {}
    layouts = []
    for frame in frames:
        image = pictures.image(frame)
        corners = [(x, y) for y in range(0, HEIGHT, PAGE) for x in range(0, WIDTH, PAGE)]
        squares = [image.crop((x, y, x + PAGE, y + PAGE)).tobytes() for x, y in corners]
        layouts.append([numbers.setdefault(square, len(numbers)) for square in squares])
    sheet = Image.new("1", (PAGE * len(numbers), PAGE))
    for square, number in numbers.items():
        sheet.paste(Image.frombytes("1", (PAGE, PAGE), square), (number * PAGE, 0))
    return Tiles(len(numbers), sheet.tobytes(), layouts)
