import random
from dataclasses import replace

import pytest
from PIL import ImageChops

from core import settings
from firmware.loop import DIM_AFTER_MS, SLEEP_AFTER_MS
from host_sim.profiles import profile_file
from host_sim.virtual_board.circuit import Circuit
from host_sim.virtual_board.controllers import SH1106, SH1107
from host_sim.virtual_board.pictures import image
from tests.firmware.probe import BOARDS, probed

PICO_WITH_SH1106 = replace(profile_file.load("pico"), display="sh1106")


def shows(board, pixels):
    return board.picture().tobytes() == image(pixels).tobytes()


def changed(pixels, *places):
    pixels = bytearray(pixels)
    for place in places:
        pixels[place] ^= 0x81
    return pixels


@pytest.mark.parametrize("profile", [*BOARDS, PICO_WITH_SH1106])
def test_the_glass_equals_the_canvas_after_any_change(profile):
    board, probe = probed(profile)
    assert shows(board, probe.pixels)
    chance = random.Random(1)
    for _ in range(40):
        places = chance.sample(range(1024), chance.choice((1, 2, 10, 80, 1024)))
        probe.pixels = changed(probe.pixels, *places, *chance.sample((0, 127, 128, 1023), 1))
        board.play("up")
        assert shows(board, probe.pixels)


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
