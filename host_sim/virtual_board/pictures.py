"""Turns the panel's page-ordered bytes into images."""

from collections.abc import Mapping

from PIL import Image, ImageDraw

from core.gfx.canvas import HEIGHT, PAGE, PAGES, WIDTH

_GAP = 10
_CAPTION = 14
_BACKGROUND = (44, 44, 52)


def image(pixels: bytes | bytearray, scale: int = 1) -> Image.Image:
    """Return a frame as a black and white image."""
    picture = Image.new("1", (WIDTH, HEIGHT))
    for page in range(PAGES):
        columns = bytes(pixels[page * WIDTH : (page + 1) * WIDTH])
        upright = Image.frombytes("1", (PAGE, WIDTH), columns, "raw", "1;R")
        picture.paste(upright.transpose(Image.Transpose.TRANSPOSE), (0, page * PAGE))
    return picture.resize((WIDTH * scale, HEIGHT * scale), Image.Resampling.NEAREST)


def sheet(pictures: Mapping[str, Image.Image], across: int = 4) -> Image.Image:
    """Return pictures of one size side by side, each under its caption."""
    width, height = next(iter(pictures.values())).size
    step_x, step_y = width + _GAP, height + _GAP + _CAPTION
    rows = -(-len(pictures) // across)
    size = (_GAP + step_x * min(across, len(pictures)), _GAP + step_y * rows)
    result = Image.new("RGB", size, _BACKGROUND)
    pen = ImageDraw.Draw(result)
    for number, (caption, picture) in enumerate(pictures.items()):
        x, y = _GAP + number % across * step_x, _GAP + number // across * step_y
        pen.text((x, y), caption, fill="silver")
        result.paste(picture, (x, y + _CAPTION))
    return result
