"""The MicroPython adapters, against a stand-in for `machine`."""

import pytest

from host_sim.virtual_board.circuit import Circuit
from host_sim.virtual_board.controllers import SSD1306
from host_sim.virtual_board.pictures import image
from tests.firmware.machine import Pico
from tests.firmware.probe import SPI, WIRINGS, rewired

PROFILES = {name: rewired(name) for name in ("retrogaming", "waveshare")} | WIRINGS


@pytest.fixture
def pico():
    """One whose clock is about to wrap."""
    return Pico(rewired(), Circuit(SSD1306(), ms=2**30 - 30))


def test_bouncing_presses_are_queued_once_each_while_the_loop_is_busy(pico):
    pico.toggle("GP14", 1, 2, 1, 3, 60, 1, 1, 60)
    pico.toggle("GP10", 40, 40)
    assert pico.events() == [("a", 1), ("a", 0), ("up", 1), ("up", 0)]


def test_a_release_within_the_bounce_time_is_not_lost(pico):
    pico.toggle("GP15", 5, 50)
    assert pico.events() == [("b", 1), ("b", 0)]


@pytest.mark.parametrize("taps", [30, 100])
def test_a_full_queue_drops_the_newest_and_leaves_no_key_stuck(pico, taps):
    pico.toggle("GP14", *[30] * 2 * taps)
    assert pico.events() == [("a", 1), ("a", 0)] * min(taps, 32)


@pytest.mark.parametrize("wired_high", [False, True])
@pytest.mark.parametrize("said_high", [False, True])
def test_buttons_are_dead_unless_the_profile_says_how_they_are_wired(wired_high, said_high):
    pico = Pico(rewired(active_high=said_high), Circuit(SSD1306(), active_high=wired_high))
    pico.toggle("GP14", 50, 50)
    assert pico.events() == ([("a", 1), ("a", 0)] if wired_high == said_high else [])


@pytest.mark.parametrize("active_high", [False, True])
@pytest.mark.parametrize(("uptime_ms", "skips"), [(500, True), (60_000, False)])
def test_a_held_button_skips_the_game_only_at_power_on(active_high, uptime_ms, skips):
    circuit = Circuit(SSD1306(), active_high=active_high, pressed={"GP15"}, ms=uptime_ms)
    pico = Pico(rewired(active_high=active_high), circuit)
    assert (pico.bring_up() is None) == skips


@pytest.mark.parametrize("profile", PROFILES)
def test_the_display_comes_up_upright_and_flips(profile):
    pico = Pico(PROFILES[profile])
    panel = pico.bring_up()
    pixels = bytearray(range(256)) * 4
    for flipped in (0, 1):
        panel.show(pixels, 0, flipped)
        panel.light(100)
        expected = image(pixels).rotate(180 * flipped)
        assert pico.circuit.display.glass().tobytes() == expected.tobytes()


def test_a_speaker_on_the_pin_that_spi_takes_for_miso_still_sounds():
    pico = Pico(rewired(parts=SPI | {"SPEAKER": "GP16"}))
    pico.bring_up()
    pico.hardware.tone(440)
    assert pico.circuit.hertz == 440


def test_a_missing_display_is_blinked_about_and_waited_for(capsys):
    circuit, led = Circuit(SSD1306(), address=None), []

    def mend_the_wiring():
        led.append(circuit.driven.get("LED"))
        if circuit.ms > 1100:
            circuit.address = 0x3D

    circuit.watchers.append(mend_the_wiring)
    assert Pico(rewired(), circuit).bring_up()
    assert led.count(True) == 2
    assert "no display" in capsys.readouterr().out
