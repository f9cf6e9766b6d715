"""From power-on to the first picture, and back to the REPL, on CircuitPython's stand-ins."""

from types import SimpleNamespace

import pytest

from core.buttons import A
from host_sim.profiles import needs, profile_file
from host_sim.virtual_board.circuit import Circuit
from host_sim.virtual_board.controllers import SSD1306
from host_sim.virtual_board.virtual import VirtualBoard
from tests.firmware.probe import NO_BITOPS, WIRINGS, probed, rewired


def run_main(board, interpreter, ms):
    """Run the program as its launcher does, press Ctrl-C after a time, and count the blinks."""
    circuit, led = board.circuit, []
    end = circuit.ms + ms

    def watch():
        if circuit.ms >= end:
            raise KeyboardInterrupt
        led.append(circuit.driven.get(board.profile.parts["LED"]))

    circuit.watchers.append(watch)
    with pytest.raises(KeyboardInterrupt):
        interpreter.load("firmware.main").main(board.profile.name)
    return led.count(True)


def test_a_display_at_the_second_address_is_found():
    board, _ = probed(circuit=Circuit(SSD1306(), address=0x3D))
    assert board.picture() == probed()[0].picture()


def test_pins_that_an_earlier_program_left_in_use_are_freed():
    board, _ = probed(circuit=Circuit(SSD1306(), kept={"GP4", "GP5"}))
    assert board.picture().getbbox()


@pytest.mark.parametrize(("address", "cause"), [(None, "no pull-up"), (0x27, "no answer")])
@pytest.mark.parametrize("profile", ["ssd1306 on I2C", "ssd1309 on I2C with reset"])
def test_a_missing_display_is_named_blinked_about_and_waited_for(profile, address, cause):
    circuit = Circuit.of(WIRINGS[profile])
    circuit.address = address
    led = []

    def mend_the_wiring():
        led.append(circuit.driven.get("LED"))
        circuit.switch("GP14", 1000 < circuit.ms < 2000)
        if circuit.ms > 3200:
            circuit.address = 0x3C

    circuit.watchers.append(mend_the_wiring)
    board, probe = probed(WIRINGS[profile], circuit=circuit)
    board.wait(100)
    assert cause in board.console.getvalue()
    assert "SDA to GP4 and SCL to GP5" in board.console.getvalue()
    assert led.count(True) == 4
    assert board.picture().getbbox()
    assert probe.presses == []


def test_a_display_that_answers_once_and_then_not_is_waited_for():
    circuit = Circuit(SSD1306())

    def come_loose(transfer):
        del circuit.display.i2c
        circuit.address = None

    circuit.display.i2c = come_loose
    circuit.watchers.append(lambda: setattr(circuit, "address", 0x3C))
    board, _ = probed(circuit=circuit)
    assert "answered only once" in board.console.getvalue()
    assert board.picture().getbbox()


def test_a_module_that_needs_a_reset_pulse_is_dark_without_and_the_console_says_so():
    board = VirtualBoard()
    board.circuit = Circuit.of(rewired(parts={"RESET": "GP21"}))
    assert run_main(board, board.new_interpreter(), 3000)
    assert board.picture().getbbox() is None
    assert "any reset pin (see RESET)" in board.console.getvalue()


@pytest.mark.parametrize("keys", ["a wait:5000", "hold:a:900 wait:5000", "press:a wait:5000"])
def test_a_display_that_comes_loose_is_waited_for_though_the_press_is_still_down(keys):
    board, probe = probed(survive_crashes=True)
    circuit = board.circuit
    circuit.address = None
    circuit.watchers.append(lambda: circuit.ms > 2000 and setattr(circuit, "address", 0x3C))
    probe.pixels = bytes(1024)
    board.play(keys)
    assert "no display" in board.console.getvalue()
    assert type(board.stage.scenes[-1]).__name__ == "Title"
    assert board.picture().getbbox()


@pytest.mark.parametrize("active_high", [False, True])
def test_a_button_held_at_power_on_skips_the_game(active_high):
    circuit = Circuit(SSD1306(), pressed={"GP15"}, active_high=active_high)
    board = VirtualBoard(rewired(active_high=active_high), circuit=circuit)
    assert board.loop is None
    assert "b (GP15) is held" in board.console.getvalue()


def no_memory():
    raise MemoryError("memory allocation failed")


@pytest.mark.parametrize(
    ("profile", "broken", "error"),
    [
        ("pico", {"keypad": None}, "no module named 'keypad'"),
        ("pico", {"busio": None}, "no module named 'busio'"),
        ("pico", {"boards.pico": None}, "no module named 'boards.pico'"),
        ("picosystem", {"struct": None}, "no module named 'struct'"),
        (
            "waveshare",
            {"firmware.circuitpython.saving": SimpleNamespace(open_save=no_memory)},
            "MemoryError",
        ),
    ],
)
def test_any_error_in_bring_up_blinks_and_is_repeated_on_the_console(profile, broken, error):
    board = VirtualBoard(profile)
    interpreter = board.new_interpreter()
    interpreter.modules.update(broken)
    assert run_main(board, interpreter, 4500) == 5
    console = board.console.getvalue()
    assert console.count("Third Beat: could not start.") == 2
    assert error in console


def test_a_pin_that_the_board_lacks_is_reported_even_if_it_is_the_led():
    board = VirtualBoard()
    interpreter = board.new_interpreter()
    del interpreter.modules["board"].GP10, interpreter.modules["board"].LED
    assert run_main(board, interpreter, 2000) == 0
    assert "GP10" in board.console.getvalue()


def test_a_pico_ws_led_pin_is_no_pin_for_a_speaker():
    with pytest.raises(TypeError, match="not CywPin"):
        VirtualBoard(rewired(parts={"SPEAKER": "LED", "LED": None}))


@pytest.mark.parametrize(
    ("profile", "left_on"), [("pico", False), ("waveshare", False), ("macropad", True)]
)
def test_ctrl_c_ends_the_program_and_leaves_the_board_quiet(profile, left_on):
    board = VirtualBoard(profile)
    interpreter = board.new_interpreter()
    run_main(board, interpreter, 100)
    circuit = board.circuit
    assert (circuit.hertz, circuit.kept, circuit.display.on) == (0, set(), left_on)
    pins = [getattr(interpreter.modules["board"], pin) for pin in board.profile.pins.values()]
    assert not any(pin.in_use for pin in pins)


@pytest.mark.parametrize(
    ("profile", "adapters"),
    [
        ("pico", {"i2c_link"}),
        ("featherwing", {"i2c_link", "sideways_bitops"}),
        ("waveshare", {"spi_link", "sideways_bitops"}),
        (NO_BITOPS, {"i2c_link", "sideways"}),
        ("macropad", {"four_wire"}),
        ("picopad", {"lcd_panel"}),
    ],
)
def test_a_board_keeps_only_its_own_adapters(profile, adapters):
    board, probe = probed(profile)
    loaded = {name.rpartition(".")[2] for name in board.interpreter.modules}
    optional = {"i2c_link", "spi_link", "four_wire", "sideways", "displayio_panel", "crash"}
    optional |= {
        "bring_up",
        "wiring",
        "oled",
        "complaint",
        "inspection",
        "lcd_panel",
        "sideways_bitops",
        "adafruit_displayio_ssd1306",
    }
    assert loaded & optional == adapters
    board.play("a")
    assert probe.presses == [A]


@pytest.mark.parametrize("name", profile_file.names())
def test_a_profile_starts_with_no_hardware_modules_but_those_that_it_is_said_to_need(name):
    board = VirtualBoard(name)
    interpreter = board.new_interpreter()
    optional = {"busdisplay", "busio", "fourwire", "i2cdisplaybus", "pwmio", "array"}
    for module in optional - {*needs.modules(board.profile, "circuitpython")}:
        interpreter.modules[module] = None
    assert run_main(board, interpreter, 500) == 0
    assert board.console.getvalue() == "Third Beat: started.\n"


def test_with_a_japanese_font_the_display_comes_up_without_displayio():
    board = VirtualBoard()
    interpreter = board.new_interpreter()
    interpreter.modules["terminalio"].FONT.bitmap.width = 3120
    interpreter.modules["busdisplay"] = None
    assert run_main(board, interpreter, 500) == 0
    assert board.console.getvalue() == "Third Beat: started.\n"
