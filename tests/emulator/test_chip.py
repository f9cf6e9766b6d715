"""The chip and its wires, under programs of a few words: no runtime is needed."""

import json
import struct
from dataclasses import replace
from pathlib import Path

import pytest

from host_sim.emulator import process
from host_sim.emulator.board import EmulatedBoard, SilenceError
from host_sim.profiles import profile_file
from host_sim.support import node
from host_sim.uf2 import blocks, layouts, runtime

XIP = 0x10000000
PICO = runtime.Firmware("circuitpython", (10,), layouts.LAYOUTS[0], 1 << 20, blocks.Program(0, b""))
# Copies words, as a table of (to, from) says, and rests after each. It sleeps at a `to` of zero.
COPIER = struct.pack(
    "<12H",
    *(0xA005, 0xC806),  # adr r0, table; next: ldmia r0!, {r1, r2}
    *(0x2900, 0xD005),  # cmp r1, #0; beq end
    *(0x6812, 0x600A),  # ldr r2, [r2]; str r2, [r1]
    *(0x23FF, 0x3B01, 0xD1FD),  # movs r3, #255; rest: subs r3, #1; bne rest
    *(0xE7F6, 0xBF30, 0xE7FD),  # b next; end: wfi; b end
)
SPI, I2C, SIO = 1, 3, 5  # a pin's functions
GPIO_IN, GPIO_SET, GPIO_CLEAR, GPIO_DRIVE = 0xD0000004, 0xD0000014, 0xD0000018, 0xD0000024
I2C0, SPI1 = 0x40044000, 0x40040000
STOP = 0x200
PULL_UP, PULL_DOWN = 0x48, 0x44


class At(int):
    """The word at an address, rather than a number."""


def program(writes):
    values_at = XIP + len(COPIER) + 8 * (len(writes) + 1)
    table = [
        struct.pack("<2I", address, value if isinstance(value, At) else values_at + 4 * index)
        for index, (address, value) in enumerate(writes)
    ]
    values = [struct.pack("<I", value) for _, value in writes]
    return b"".join([COPIER, *table, bytes(8), *values])


def function(gpio, purpose):
    return (0x40014004 + 8 * gpio, purpose)


def level(gpio, high):
    return [
        (GPIO_SET if high else GPIO_CLEAR, 1 << gpio),
        (GPIO_DRIVE, 1 << gpio),
        function(gpio, SIO),
    ]


def i2c(*payload, address=0x3C, sda=4):
    setup = [function(sda, I2C), function(sda + 1, I2C), (I2C0 + 4, address)]
    rate = [(I2C0 + 0x1C, 125), (I2C0 + 0x20, 187), (I2C0 + 0x6C, 1)]  # 400 kHz, and on
    *start, last = payload
    return [*setup, *rate, *((I2C0 + 0x10, byte) for byte in (*start, last | STOP))]


def waveshare(*payload, reset=True, selected=True, data=False):
    pulse = [*level(12, False), *level(12, True)] if reset else []
    setup = [function(10, SPI), function(11, SPI), (SPI1, 7), (SPI1 + 0x10, 12), (SPI1 + 4, 2)]
    lines = [*level(9, not selected), *level(8, data)]
    return [*pulse, *setup, *lines, *((SPI1 + 8, byte) for byte in payload)]


def after(writes, profile="pico", pressed=(), **changes):
    profile = replace(profile_file.load(profile), **changes)
    with EmulatedBoard(PICO, profile, program(writes), usb=False) as board:
        for button in pressed:
            board.switch(button, True)
        board.run(5)
    return board


def test_the_quick_core_agrees_with_rp2040js_on_every_opcode():
    found = json.loads(node.run(process.command(Path(__file__).with_name("compare_cores.mjs"))))
    assert found["disagreements"] == []
    assert found["taken"] > 45_000


def test_i2c_bytes_reach_the_model_after_their_time_on_the_wire():
    board = after(i2c(0x00, 0x81, 0x42, 0xAF))
    assert (board.display.on, board.display.contrast, board.display_bytes) == (True, 0x42, 4)
    assert 5 * 9 / 400 < board.display_ms < 0.2


@pytest.mark.parametrize("mistake", [{"address": 0x3E}, {"sda": 8}])
def test_the_display_ignores_another_address_and_other_pins(mistake):
    assert after(i2c(0x00, 0xAF, **mistake)).display_bytes == 0


@pytest.mark.parametrize(
    ("mistake", "lit"),
    [({}, True), ({"reset": False}, False), ({"selected": False}, False), ({"data": True}, False)],
)
def test_an_spi_module_needs_its_reset_pulse_and_both_control_lines(mistake, lit):
    assert after(waveshare(0xAF, **mistake), "waveshare").display.on == lit


@pytest.mark.parametrize(
    ("pull", "active_high", "pressed", "reads"),
    [
        (PULL_UP, False, [], 1),
        (PULL_UP, False, ["a"], 0),
        (PULL_DOWN, False, [], 0),  # the wrong pull: as if it were held for ever
        (PULL_DOWN, True, ["a"], 1),
    ],
)
def test_a_button_reads_as_its_switch_and_its_pull_make_it(pull, active_high, pressed, reads):
    # The pins are sent to the display as its contrast, with the button as the lowest bit.
    writes = [(0x4001C004, pull), *waveshare(0x81, At(GPIO_IN))]
    wiring = {"buttons": {"a": "GP0"}, "active_high": active_high}
    assert after(writes, "waveshare", pressed, **wiring).display.contrast == reads


def test_the_flash_outlasts_a_power_cut_and_the_clock_runs_on():
    flash = program(i2c(0x00, 0xAF))
    with EmulatedBoard(PICO, profile_file.load("pico"), flash, usb=False) as board:
        board.run(5)
        board.cycle_power()
        assert not board.display.on
        board.run(5)
        assert board.display.on
        assert 5 < board.display_ms < 6
        assert board.flash() == flash.ljust(2 << 20, b"\xff")


def test_a_board_that_never_answers_is_given_up():
    with (
        EmulatedBoard(PICO, profile_file.load("pico"), program([])) as board,
        pytest.raises(SilenceError, match="gone quiet"),
    ):
        board.execute("pass")
