"""The canvas against a model that works one pixel at a time."""

import random
from itertools import combinations, pairwise, product
from string import ascii_letters, digits, printable

import pytest

from core.gfx import canvas as gfx
from core.gfx import font
from host_sim.packing.art import sprite
from host_sim.packing.glyphs import glyphs
from host_sim.packing.text import ICONS

SCREEN = set(product(range(gfx.WIDTH), range(gfx.HEIGHT)))


def lit(canvas):
    return {(x, y) for x, y in SCREEN if canvas.pixels[y // 8 * gfx.WIDTH + x] >> y % 8 & 1}


def noisy_canvas(chance):
    canvas = gfx.Canvas()
    canvas.pixels[:] = chance.randbytes(len(canvas.pixels))
    return canvas


def combined(before, ink, covered, mode):
    return (
        SCREEN
        & {
            gfx.COPY: before - covered | ink,
            gfx.LIGHT: before | ink,
            gfx.ERASE: before - ink,
            gfx.INVERT: before ^ ink,
        }[mode]
    )


@pytest.mark.parametrize("mode", [gfx.COPY, gfx.LIGHT, gfx.ERASE, gfx.INVERT])
@pytest.mark.parametrize("width", [7, 13])
def test_sprites_land_anywhere_and_clip_at_every_edge(mode, width):
    chance = random.Random(mode)
    for x, y in product((-40, -5, 0, 61, 120, 140), (-24, -8, -3, 0, 21, 56, 59, 64)):
        canvas = noisy_canvas(chance)
        before = lit(canvas)
        rows = ["".join(chance.choices("#.", k=width)) for _ in range(16)]
        canvas.blit(sprite(rows), x, y, mode)
        covered = set(product(range(x, x + width), range(y, y + 16)))
        ink = {(at_x, at_y) for at_x, at_y in covered if rows[at_y - y][at_x - x] == "#"}
        assert lit(canvas) == combined(before, ink, covered, mode), (x, y)
        assert len(canvas.pixels) == 1024


@pytest.mark.parametrize("mode", [gfx.LIGHT, gfx.ERASE, gfx.INVERT])
def test_rectangles_cover_exactly_their_pixels(mode):
    chance = random.Random(mode)
    for _ in range(50):
        canvas = noisy_canvas(chance)
        before = lit(canvas)
        x, y = chance.randrange(-20, 135), chance.randrange(-12, 70)
        width, height = chance.randrange(-1, 150), chance.randrange(30)
        canvas.fill(x, y, width, height, mode)
        ink = set(product(range(x, x + width), range(y, y + height)))
        assert lit(canvas) == combined(before, ink, ink, mode), (x, y, width, height)


def drawn(text, x, y, style=0):
    canvas = gfx.Canvas()
    canvas.text(text, x, y, style)
    return lit(canvas)


def test_large_text_doubles_every_pixel():
    small = drawn("Quay", 0, 0)
    doubled = {(2 * x + dx, 2 * y + dy) for x, y in small for dx in (0, 1) for dy in (0, 1)}
    assert drawn("Quay", 0, 0, gfx.LARGE) == doubled


def test_text_aligns_by_its_lit_columns():
    assert max(x for x, _ in drawn("HH", 128, 0, gfx.FLUSH_RIGHT)) == 127
    centred = [x for x, _ in drawn("H", 64, 0, gfx.CENTRE)]
    assert (min(centred), max(centred)) == (62, 65)


def test_wrapping_keeps_every_word_and_fills_each_line():
    font.load()
    text = "one two three four five six seven eight nine ten eleven twelve"
    lines = font.wrap(text, 60)
    assert " ".join(lines) == text
    assert all(font.width(line) <= 60 for line in lines)
    for line, following in pairwise(lines):
        assert font.width(f"{line} {following.split()[0]}") > 60
    assert font.wrap("a\n\nb", 60) == ["a", "", "b"]


def test_the_font_has_every_character_that_content_may_use():
    assert set(glyphs()) == set(printable) - set("\t\n\r\v\f") | set(ICONS)


def test_no_two_letters_or_digits_look_alike():
    shapes = {letter: int.from_bytes(shape, "little") for letter, shape in glyphs().items()}
    for first, second in combinations(ascii_letters + digits, 2):
        assert (shapes[first] ^ shapes[second]).bit_count() >= 2, (first, second)
    for first, second in combinations("HMNW", 2):
        assert (shapes[first] ^ shapes[second]).bit_count() >= 4, (first, second)
