"""The MicroPython adapters, against a stand-in for `machine`."""

from types import SimpleNamespace

import pytest

from firmware.codes import NOTHING
from host_sim.profiles import profile_file
from host_sim.virtual_board.circuit import Circuit
from host_sim.virtual_board.controllers import SSD1306
from host_sim.virtual_board.interpreter import Interpreter
from host_sim.virtual_board.pictures import image

NO_SHORTCUT = SimpleNamespace(Shortcut=object)  # test_shortcut.py runs it on a real MicroPython


class Pico:
    def __init__(self):
        self.circuit = Circuit(SSD1306(), address=0x3D, ms=2**30 - 30)
        self.handlers = {}
        self.buses = []
        profile = {}
        exec(profile_file.load("pico").source("micropython"), {}, profile)
        pico = self

        class Pin:
            IN = OUT = PULL_UP = IRQ_FALLING = IRQ_RISING = 0

            def __init__(self, number):
                self.number = number

            def init(self, mode, pull):
                pass

            def value(self):
                return int(self.number not in pico.circuit.pressed)

            def irq(self, handler, trigger, hard):
                pico.handlers[self.number] = lambda: handler(self)

        machine = SimpleNamespace(
            Pin=Pin,
            I2C=self.i2c,
            PWM=lambda pin, **_: object(),
            disable_irq=int,
            enable_irq=int,
        )
        time = SimpleNamespace(ticks_ms=lambda: self.circuit.ms % 2**30)
        stand_ins = {"machine": machine, "time": time, "firmware.micropython.shortcut": NO_SHORTCUT}
        self.interpreter = Interpreter("micropython", stand_ins, {})
        adapter = self.interpreter.load("firmware.micropython.hardware")
        self.hardware = adapter.Hardware(SimpleNamespace(**profile))

    def i2c(self, block, sda, scl, freq):
        self.buses.append((block, sda.number, scl.number))
        return SimpleNamespace(
            writeto=lambda address, data: self.circuit.i2c_write(address, bytes(data), freq)
        )

    def toggle(self, number, *gaps_ms):
        for gap in gaps_ms:
            self.circuit.pressed ^= {number}
            self.handlers[number]()
            self.circuit.ms += gap

    def events(self):
        events = iter(self.hardware.key_event, NOTHING)
        return [(self.hardware.keys[event >> 1], event & 1) for event in events]


def test_bouncing_presses_are_queued_once_each_while_the_loop_is_busy():
    pico = Pico()
    pico.toggle(14, 1, 2, 1, 3, 60, 1, 1, 60)
    pico.toggle(10, 40, 40)
    assert pico.events() == [("a", 1), ("a", 0), ("up", 1), ("up", 0)]


def test_a_release_within_the_bounce_time_is_not_lost():
    pico = Pico()
    pico.toggle(15, 5, 50)
    assert pico.events() == [("b", 1), ("b", 0)]


@pytest.mark.parametrize("taps", [30, 100])
def test_a_full_queue_drops_the_newest_and_leaves_no_key_stuck(taps):
    pico = Pico()
    pico.toggle(14, *[30] * 2 * taps)
    assert pico.events() == [("a", 1), ("a", 0)] * min(taps, 32)


def test_the_display_comes_up_upright():
    pico = Pico()
    panel = pico.interpreter.load("firmware.micropython.wiring").connect(pico.hardware)
    pixels = bytearray(range(256)) * 4
    panel.show(pixels, 0)
    panel.light(100)
    assert pico.buses == [(0, 4, 5)]
    assert pico.circuit.display.glass().tobytes() == image(pixels).tobytes()
