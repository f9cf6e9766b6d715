import random
from dataclasses import replace

import pytest
from PIL import Image, ImageChops

from core import modules, settings
from firmware.loop import DIM_AFTER_MS, SLEEP_AFTER_MS
from host_sim.virtual_board.circuit import Circuit
from host_sim.virtual_board.controllers import CONTROLLERS, SH1106, SH1107
from host_sim.virtual_board.pictures import image
from host_sim.virtual_board.virtual import VirtualBoard
from tests.firmware.probe import BOARDS, NO_BITOPS, SPI, WIRINGS, built_in, probed, rewired

OLEDS = {
    **{name: rewired(name) for name in (*BOARDS, "retrogaming", "waveshare")},
    **WIRINGS,
    **{f"{name} built in": built_in(name) for name in ("ssd1306", "ssd1309", "sh1107")},
    "sh1107 without bitops": NO_BITOPS,
    "macropad through displayio": rewired("macropad", display="displayio"),
}
ONE_OF_EACH_KIND = [
    *BOARDS,
    "sh1106 on SPI with reset",
    "ssd1309 on I2C",
    "ssd1306 built in",
    "sh1107 without bitops",
]


def shows(board, pixels):
    return board.picture().tobytes() == image(pixels).tobytes()


def changed(pixels, *places):
    pixels = bytearray(pixels)
    for place in places:
        pixels[place] ^= 0x81
    return pixels


@pytest.mark.parametrize("profile", OLEDS)
def test_the_glass_equals_the_canvas_after_any_change(profile):
    board, probe = probed(OLEDS[profile])
    assert shows(board, probe.pixels)
    chance = random.Random(1)
    for _ in range(12):
        places = chance.sample(range(1024), chance.choice((1, 2, 10, 80, 1024)))
        probe.pixels = changed(probe.pixels, *places, *chance.sample((0, 127, 128, 1023), 1))
        board.play("up")
        assert shows(board, probe.pixels)


@pytest.mark.parametrize("profile", ONE_OF_EACH_KIND)
@pytest.mark.parametrize("upside_down", [False, True])
def test_the_player_sees_it_upright_however_it_is_mounted_until_they_flip_it(profile, upside_down):
    board, probe = probed(replace(OLEDS[profile], upside_down=upside_down))
    for flip in (0, 1, 1, 0):
        settings.put(board.stage.save.settings, settings.FLIP, flip)
        probe.pixels = changed(probe.pixels, 3, 700 + flip)
        board.play("a")
        assert board.picture().tobytes() == image(probe.pixels).rotate(180 * flip).tobytes()


def test_a_module_upside_down_is_mended_in_settings_by_two_buttons():
    circuit = Circuit.of(rewired("waveshare", upside_down=True))
    board = VirtualBoard("waveshare", circuit=circuit)
    board.play("a previous a")
    assert not shows(board, board.stage.canvas.pixels)
    rows = [label for label, _ in board.stage.scenes[-1].rows]
    board.play("next " * rows.index("Flip the screen") + "a")
    assert shows(board, board.stage.canvas.pixels)


@pytest.mark.parametrize(
    "slip", [{"RESET": None}, {"RESET": "GP22"}, {"CS": None}, {"DC": "GP22"}, {"SCK": "GP2"}]
)
def test_a_slip_in_spi_wiring_leaves_the_screen_dark(slip):
    wired = SPI | {"RESET": "GP21"}
    board, _ = probed(rewired(parts=wired | slip), circuit=Circuit.of(rewired(parts=wired)))
    assert board.picture().getbbox() is None


def test_an_ssd1306_taken_for_an_ssd1309_is_dark_for_want_of_its_pump():
    board, _ = probed(rewired(display="ssd1309"), circuit=Circuit.of(rewired()))
    assert board.picture().getbbox() is None


@pytest.mark.parametrize("display", ["ssd1306", "sh1106"])
@pytest.mark.parametrize("wires", [("SDA", "SCL"), ("SCK", "MOSI", "DC")])
def test_a_built_in_oled_shows_the_game_on_either_bus(display, wires):
    circuit = Circuit(CONTROLLERS[display](), {wire: wire for wire in wires})
    board, probe = probed(built_in(display), circuit=circuit)
    assert shows(board, probe.pixels)


def squeezed(picture):
    """A picture of 256 columns in 240: every sixteenth is left out."""
    result = Image.new("1", (240, picture.height))
    for at, column in enumerate(column for column in range(256) if column % 16 != 8):
        result.paste(picture.crop((column, 0, column + 1, 128)), (at, 0))
    return result


@pytest.mark.parametrize("is_tight", [False, True])
@pytest.mark.parametrize(
    ("profile", "size", "enlarged", "corner"),
    [
        ("picosystem", (240, 240), lambda pixels: squeezed(image(pixels, 2)), (0, 56)),
        ("picopad", (320, 240), lambda pixels: image(pixels, 2), (32, 56)),
        (built_in("displayio"), (240, 240), image, (56, 88)),
    ],
)
def test_a_colour_screen_shows_it_centred(profile, size, enlarged, corner, is_tight, monkeypatch):
    monkeypatch.setattr(modules, "is_tight", is_tight)
    board, probe = probed(profile)
    for flip, places in ((0, ()), (0, (0, 7, 127, 500, 1023)), (1, ()), (1, range(5, 300))):
        settings.put(board.stage.save.settings, settings.FLIP, flip)
        probe.pixels = changed(probe.pixels, *places)
        board.play("a")
        expected = Image.new("RGB", size)
        expected.paste(enlarged(probe.pixels).rotate(180 * flip), corner)
        assert board.picture().tobytes() == expected.tobytes()


def test_a_colour_screen_gets_only_the_runs_that_changed():
    board, probe = probed("picopad")
    probe.pixels = changed(probe.pixels, 0, 127, 900)
    board.play("up")
    order, window, half_a_column = 2, 5 + 5 + 1, 2 * 8 * 2
    assert board.last_frame.size == 2 * order + 3 * 2 * (window + half_a_column)


@pytest.mark.parametrize("profile", ["pico", "waveshare"])
def test_a_tight_heap_keeps_no_last_picture_and_shows_the_same(profile, monkeypatch):
    monkeypatch.setattr(modules, "is_tight", True)
    board, probe = probed(profile)
    probe.pixels = changed(probe.pixels, 5)
    board.play("up")
    assert shows(board, probe.pixels)
    assert board.last_frame.size > 1024


@pytest.mark.parametrize(
    ("profile", "top", "scale"), [("picosystem", 56, 2), (built_in("displayio"), 88, 1)]
)
def test_red_pages_are_red_in_colour_and_still_lit_without(profile, top, scale):
    def draw(canvas):
        canvas.pixels[:] = b"\xff" * 1024
        canvas.red = 0b10

    colour, mono = probed(profile), probed(built_in("ssd1306"))
    for board, probe in (colour, mono):
        probe.draw = draw
        board.play("a")
    assert shows(mono[0], b"\xff" * 1024)
    board, probe = colour
    column = [board.picture().getpixel((56, top + scale * y)) for y in (7, 8, 15, 16)]
    assert column == [(255, 255, 255), (255, 32, 32), (255, 32, 32), (255, 255, 255)]
    probe.draw = lambda canvas: canvas.fill(0, 0, 128, 64)
    board.play("a")
    assert board.picture().getpixel((56, top + scale * 8)) == (255, 255, 255)


@pytest.mark.parametrize("profile", ["picosystem", built_in("displayio"), built_in("ssd1306")])
def test_a_built_in_screen_dims_goes_dark_and_wakes(profile):
    board, _ = probed(profile)
    display, lit = board.circuit.display, board.picture()
    assert display.contrast == 255
    board.loop.idle_ms = DIM_AFTER_MS
    board.wait(100)
    assert 0 < display.contrast < 32
    board.loop.idle_ms = SLEEP_AFTER_MS - 50
    board.wait(100)
    assert (board.picture().getbbox(), display.contrast) == (None, 0)
    board.play("a")
    assert (board.picture(), display.contrast) == (lit, 255)


@pytest.mark.parametrize(
    ("places", "size"),
    [((5,), 8 + 1), ((5, 9), 8 + 5), ((0, 127), 2 * (8 + 1)), (range(1024), 8 * (8 + 128))],
)
def test_only_changed_runs_are_sent(places, size):
    board, probe = probed()
    probe.pixels = changed(probe.pixels, *places)
    board.play("up")
    assert board.last_frame.size == size


def test_a_whole_screen_takes_the_wire_time_of_400_khz():
    board, probe = probed()
    probe.pixels = changed(probe.pixels, *range(1024))
    board.play("up")
    assert board.last_frame.ms == pytest.approx(8 * (136 * 9 + 2) / 400)


@pytest.mark.parametrize("profile", BOARDS)
def test_idle_time_and_an_unchanged_picture_send_nothing(profile):
    board, _ = probed(profile)
    first = board.last_frame
    board.play("wait:5000 up a wait:5000")
    assert board.last_frame is first


def test_the_panel_setting_mends_an_sh1106_sold_as_an_ssd1306():
    board, probe = probed(circuit=Circuit(SH1106()))
    assert board.stage.panels == ("SSD1306", "SH1106")
    assert not shows(board, probe.pixels)
    settings.put(board.stage.save.settings, settings.PANEL, 1)
    board.play("a")
    assert shows(board, probe.pixels)


@pytest.mark.parametrize("profile", ["macropad", "featherwing"])
def test_the_panel_setting_of_a_save_from_a_pico_leaves_other_boards_alone(profile):
    board, probe = probed(profile)
    settings.put(board.stage.save.settings, settings.PANEL, 1)
    board.play("a")
    assert not board.stage.panels
    assert shows(board, probe.pixels)


def test_the_sh1107_model_is_mounted_as_displayio_rotates_it():
    controller = SH1107()
    controller.memory[:] = bytes(len(controller.memory))
    # Rotation 90 puts x along the pages, and y back along the columns: this is x 17, y 3.
    controller.i2c(bytes([0x00, 0xD3, 0x60, 0xAF, 0xB2, 60 & 15, 0x10 | 60 >> 4]))
    controller.i2c(bytes([0x40, 0b10]))
    assert controller.glass().getbbox() == (17, 3, 18, 4)


@pytest.mark.parametrize("profile", BOARDS)
def test_brightness_follows_its_setting(profile):
    board, _ = probed(profile)
    contrasts = []
    for choice in range(3):
        settings.put(board.stage.save.settings, settings.BRIGHTNESS, choice)
        board.play("a")
        contrasts.append(board.circuit.display.contrast)
    assert contrasts[0] > contrasts[1] > contrasts[2] > 1


@pytest.mark.parametrize("profile", BOARDS)
@pytest.mark.parametrize("waking", ["a", "hold:a:900", "hold:up:900"])
def test_an_idle_panel_dims_then_sleeps_and_the_waking_press_does_nothing_else(profile, waking):
    board, probe = probed(profile)
    display, lit = board.circuit.display, board.picture()
    bright = display.contrast
    board.wait(DIM_AFTER_MS - 100)
    assert display.contrast == bright
    board.wait(200)
    assert (display.on, display.contrast) == (True, 1)
    board.wait(SLEEP_AFTER_MS - DIM_AFTER_MS)
    assert board.picture().getbbox() is None
    assert board.words() == []
    board.play(waking)
    assert (probe.presses, display.contrast) == ([], bright)
    assert ImageChops.difference(board.picture(), lit).getbbox() is None
    board.play("a")
    assert len(probe.presses) == 1
