"""Stand-ins for the CircuitPython modules that the firmware and the Adafruit driver import.

They refuse what the real ones refuse, where the firmware could get it wrong.
"""

from collections.abc import Callable, Sequence
from functools import partial
from types import SimpleNamespace
from typing import Any

from host_sim.profiles.profile_file import Profile
from host_sim.virtual_board.circuit import Circuit

_TICKS_PERIOD = 1 << 29
_TICKS_AT_POWER_ON = _TICKS_PERIOD - 65_536  # so that the first wrap comes early
_HAS_DELAY = 0x80
# What CircuitPython has sent to the MacroPad's display: mirror both ways, display on.
_BUILT_IN_SET_UP = b"\xa1\xc8\xaf"


class Reload(BaseException):
    """The program asked to be run afresh."""


class I2C:
    def __init__(self, circuit: Circuit, scl: str, sda: str, *, frequency: int = 100_000) -> None:
        if circuit.i2c_claimed:
            raise ValueError(f"{scl} in use")
        if circuit.address is None:
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        circuit.i2c_claimed = True
        self._circuit = circuit
        self._frequency = frequency
        self._locked = False

    def try_lock(self) -> bool:
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._locked = False

    def writeto(self, address: int, buffer: bytes | memoryview) -> None:
        if not self._locked:
            raise RuntimeError("Function requires lock")
        self._circuit.i2c_write(address, bytes(buffer), self._frequency)

    def deinit(self) -> None:
        self._circuit.i2c_claimed = False


class I2CDisplayBus:
    def __init__(self, i2c: I2C, *, device_address: int) -> None:
        self._i2c = i2c
        self._address = device_address

    def send(self, command: int, arguments: bytes) -> None:
        if not self._i2c.try_lock():
            raise RuntimeError("display init failed: a real board would wait for the bus for ever")
        for byte in bytes([command]) + arguments:
            self._i2c.writeto(self._address, bytes([0x80, byte]))
        self._i2c.unlock()


class BusDisplay:
    """Sends a driver's init sequence. The firmware never asks displayio to draw."""

    def __init__(self, bus: I2CDisplayBus, init_sequence: bytes, **_: object) -> None:
        self.bus = bus
        rest = bytes(init_sequence)
        while rest:
            count = rest[1] & ~_HAS_DELAY
            bus.send(rest[0], rest[2 : 2 + count])
            rest = rest[2 + count + bool(rest[1] & _HAS_DELAY) :]


class Keys:
    def __init__(
        self, circuit: Circuit, pins: Sequence[str], *, value_when_pressed: bool, interval: float
    ) -> None:
        self.events = self
        self._pins = pins
        self._pressed_is_high = value_when_pressed
        self._edges = circuit.edges
        self._edges.clear()
        self._grounded = circuit.pressed

    def reset(self) -> None:
        self._edges.extend((pin, True) for pin in self._pins if pin in self._grounded)

    def get_into(self, event: SimpleNamespace) -> bool:
        if not self._edges:
            return False
        pin, grounded = self._edges.popleft()
        event.key_number, event.pressed = self._pins.index(pin), grounded != self._pressed_is_high
        return True

    def deinit(self) -> None:
        self._edges.clear()


class PWMOut:
    def __init__(self, circuit: Circuit, pin: str, *, variable_frequency: bool = False) -> None:
        self._circuit = circuit
        self.frequency = 500

    def _set_duty_cycle(self, duty_cycle: int) -> None:
        self._circuit.hertz = self.frequency if duty_cycle else 0

    duty_cycle = property(fset=_set_duty_cycle)

    def deinit(self) -> None:
        self._circuit.hertz = 0


class DigitalInOut:
    def __init__(self, circuit: Circuit, pin: str) -> None:
        self._high = circuit.high
        self._pin = pin

    def switch_to_output(self, value: bool = False) -> None:
        (self._high.add if value else self._high.discard)(self._pin)

    value = property(fset=switch_to_output)

    def deinit(self) -> None:
        self._high.discard(self._pin)


def bit_transpose(source: memoryview, target: memoryview) -> None:
    """One block of 8 by 8: the first byte out holds the top bit of each byte in."""
    rows = [f"{byte:08b}" for byte in reversed(source)]
    target[:] = bytes(int("".join(column), 2) for column in zip(*rows, strict=True))


def modules(circuit: Circuit, profile: Profile, urandom: Callable[[int], bytes]) -> dict[str, Any]:
    """Return the stand-ins by name, wired to one circuit."""
    board = SimpleNamespace(**{pin: pin for pin in profile.pins.values()})
    if profile.built_in_display:
        for code in _BUILT_IN_SET_UP:
            circuit.display.command(code)
        bus = SimpleNamespace(send=lambda code, pixels: circuit.spi_write(code, bytes(pixels)))
        board.DISPLAY = SimpleNamespace(bus=bus)

    def ticks_ms() -> int:
        return (_TICKS_AT_POWER_ON + circuit.ms) % _TICKS_PERIOD

    def reload() -> None:
        raise Reload

    def release_displays() -> None:
        circuit.i2c_claimed = False

    return {
        "bitops": SimpleNamespace(bit_transpose=bit_transpose),
        "board": board,
        "busdisplay": SimpleNamespace(BusDisplay=BusDisplay),
        "busio": SimpleNamespace(I2C=partial(I2C, circuit)),
        "digitalio": SimpleNamespace(DigitalInOut=partial(DigitalInOut, circuit)),
        "displayio": SimpleNamespace(release_displays=release_displays),
        "fourwire": SimpleNamespace(FourWire=SimpleNamespace),
        "gc": SimpleNamespace(collect=lambda: None),
        "i2cdisplaybus": SimpleNamespace(I2CDisplayBus=I2CDisplayBus),
        "keypad": SimpleNamespace(Keys=partial(Keys, circuit), Event=SimpleNamespace),
        "os": SimpleNamespace(urandom=urandom),
        "pwmio": SimpleNamespace(PWMOut=partial(PWMOut, circuit)),
        "supervisor": SimpleNamespace(ticks_ms=ticks_ms, reload=reload),
        "time": SimpleNamespace(sleep=circuit.sleep),
    }
