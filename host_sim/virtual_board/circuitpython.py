"""Stand-ins for the CircuitPython modules that the firmware and the Adafruit driver import.

They refuse what any port refuses, where the firmware could get it wrong. Only the RP2 boards
that we know have `bitops`, and there is no `Keys.reset`, whose meaning varies by version.
"""

import errno
from collections.abc import Callable, Sequence, Sized
from dataclasses import KW_ONLY, dataclass
from types import SimpleNamespace
from typing import Any

from PIL import Image

from host_sim.profiles.pinouts import PINOUTS, RADIO
from host_sim.profiles.profile import Profile
from host_sim.saves.flash_model import Drive
from host_sim.virtual_board import displayio
from host_sim.virtual_board.circuit import Circuit

_TICKS_PERIOD = 1 << 29
_TICKS_AT_POWER_ON = _TICKS_PERIOD - 65_536  # so that the first wrap comes early
_HAS_DELAY = 0x80
_PULL = SimpleNamespace(UP="up", DOWN="down")
_RUN_REASON = SimpleNamespace(STARTUP="startup", SUPERVISOR_RELOAD="reload")


class Reload(BaseException):
    """The program asked to be run afresh."""


class Reset(BaseException):
    """The program reset the chip, which closes no file."""


class DeepSleep(BaseException):
    """The program has ended, and the chip waits for one of the alarms in `args`."""


@dataclass
class Pin:
    """A pin, for one run of the program."""

    circuit: Circuit
    name: str
    in_use: bool = False


class CywPin(Pin):
    """A pin of a Pico W's radio chip. It is no `microcontroller.Pin`: only digitalio takes it."""


@dataclass
class PinAlarm:
    pin: Pin
    _: KW_ONLY
    value: bool
    edge: bool = False
    pull: bool = False


class _Part:
    """Holds its pins until `deinit`."""

    def __init__(self, *pins: Pin, on_radio: bool = False) -> None:
        for pin in pins:
            if type(pin) is not Pin and not (on_radio and type(pin) is CywPin):
                raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
            if pin.in_use:
                raise ValueError(f"{pin.name} in use")
        for pin in pins:
            pin.in_use = True
        self._pins = pins
        self._circuit = pins[0].circuit
        self.names = [pin.name for pin in pins]

    def deinit(self) -> None:
        for pin in self._pins:
            pin.in_use = False
            self._circuit.driven.pop(pin.name, None)
            self._circuit.kept.discard(pin.name)
        self._pins = ()

    def _check(self) -> None:
        if not self._pins:
            raise ValueError("Object has been deinitialized and can no longer be used.")


class _Bus(_Part):
    _locked = False

    def try_lock(self) -> bool:
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._locked = False

    def _check(self) -> None:
        super()._check()
        if not self._locked:
            raise RuntimeError("Function requires lock")


class I2C(_Bus):
    def __init__(self, scl: Pin, sda: Pin, *, frequency: int = 100_000) -> None:
        super().__init__(sda, scl)
        if not self._circuit.has_bus(SDA=sda.name, SCL=scl.name):
            self.deinit()
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        self._frequency = frequency

    def writeto(self, address: int, buffer: bytes | memoryview) -> None:
        self._check()
        if not buffer:
            raise OSError(errno.EIO, "an ESP32 cannot write no bytes")
        sda, scl = self.names
        self._circuit.i2c_write(sda, scl, address, bytes(buffer), self._frequency)

    def answering(self) -> int | None:
        """What a probe would find, inside the runtime."""
        return self._circuit.address

    def never_reset(self) -> None:
        """What displayio does to a display's bus, inside the runtime."""
        self._circuit.kept.update(self.names)


class SPI(_Bus):
    def __init__(self, clock: Pin, mosi: Pin) -> None:
        super().__init__(clock, mosi)
        self._baudrate = 250_000

    def configure(self, *, baudrate: int) -> None:
        self._check()
        self._baudrate = baudrate

    def write(self, buffer: bytes | memoryview) -> None:
        self._check()
        sck, mosi = self.names
        self._circuit.spi_write(sck, mosi, bytes(buffer), self._baudrate)


class I2CDisplayBus:
    def __init__(self, i2c: I2C, *, device_address: int) -> None:
        if device_address != i2c.answering():
            raise ValueError(f"Unable to find I2C Display at {device_address:x}")
        i2c.never_reset()
        self._i2c = i2c
        self._address = device_address

    def send(self, command: int, arguments: bytes) -> None:
        if not self._i2c.try_lock():
            raise RuntimeError("display init failed: a real board would wait for the bus for ever")
        for byte in bytes([command]) + arguments:
            self._i2c.writeto(self._address, bytes([0x80, byte]))
        self._i2c.unlock()


class BusDisplay:
    """Sends a driver's init sequence. The firmware never asks this display to draw."""

    def __init__(self, bus: I2CDisplayBus, init_sequence: bytes, **_: object) -> None:
        self.bus = bus
        rest = bytes(init_sequence)
        while rest:
            count = rest[1] & ~_HAS_DELAY
            bus.send(rest[0], rest[2 : 2 + count])
            rest = rest[2 + count + bool(rest[1] & _HAS_DELAY) :]


@dataclass
class _EventQueue:
    waiting: Sized
    get_into: Callable[[SimpleNamespace], bool]

    def __len__(self) -> int:
        return len(self.waiting)


class Keys(_Part):
    """A key that is down from the start makes no event until it is let go."""

    def __init__(self, pins: Sequence[Pin], *, value_when_pressed: bool, interval: float) -> None:
        super().__init__(*pins)
        self.events = _EventQueue(self._circuit.edges, self._get_into)
        self._active = value_when_pressed
        self._edges = self._circuit.edges
        self._edges.clear()
        self._down = {name: self._reads(name in self._circuit.pressed) for name in self.names}

    def _get_into(self, event: SimpleNamespace) -> bool:
        self._check()
        while self._edges:
            name, closed, ms = self._edges.popleft()
            if name in self._down and self._down[name] != self._reads(closed):
                event.timestamp = _ticks(ms)
                event.key_number = self.names.index(name)
                event.pressed = self._down[name] = self._reads(closed)
                return True
        return False

    def _reads(self, closed: bool) -> bool:
        return self._circuit.level(closed, pulled_up=not self._active) == self._active


class PWMOut(_Part):
    def __init__(self, pin: Pin, *, variable_frequency: bool = False) -> None:
        super().__init__(pin)
        self.frequency = 500

    def _set_duty_cycle(self, duty_cycle: int) -> None:
        self._circuit.hertz = self.frequency if duty_cycle else 0

    duty_cycle = property(fset=_set_duty_cycle)

    def deinit(self) -> None:
        super().deinit()
        self._circuit.hertz = 0


class DigitalInOut(_Part):
    def __init__(self, pin: Pin) -> None:
        super().__init__(pin, on_radio=True)
        self._name = pin.name
        self._pulled_up = False

    def switch_to_input(self, pull: str) -> None:
        self._pulled_up = pull == _PULL.UP

    def switch_to_output(self, value: bool = False) -> None:
        self._check()
        self._circuit.drive(self._name, bool(value))

    @property
    def value(self) -> bool:
        return self._circuit.level(self._name in self._circuit.pressed, self._pulled_up)

    @value.setter
    def value(self, value: bool) -> None:
        if self._name not in self._circuit.driven:
            raise AttributeError("Cannot set value when direction is input.")
        self.switch_to_output(value)


@dataclass
class _Runtime:
    circuit: Circuit
    run_reason: str

    @property
    def usb_connected(self) -> bool:
        return self.circuit.has_computer


def bit_transpose(strands: bytearray | memoryview, output: bytearray | memoryview) -> None:
    """Gather a byte from the same bit of 8 strands, their highest bit first, as the RP2 does."""
    if len(strands) % 8 or len(output) < len(strands):
        raise ValueError("the input must be a multiple of 8 bytes, and the output as long")
    if memoryview(strands).obj is memoryview(output).obj:
        raise ValueError("a real board would overwrite its input, and say nothing")
    bits = Image.frombytes("1", (len(strands), 8), bytes(strands))
    output[: len(strands)] = bits.transpose(Image.Transpose.TRANSPOSE).tobytes("raw", "1;R")


def modules(
    circuit: Circuit, profile: Profile, urandom: Callable[[int], bytes], power_on: bool = True
) -> dict[str, Any]:
    """Return the stand-ins by name, wired to one circuit, after power-on or else a reload."""
    circuit.driven.clear()
    pins = {name: _pin(circuit, profile, name) for name in profile.pins.values()}
    inherited = [pin for pin in pins.values() if pin.in_use]
    board = SimpleNamespace(**pins, board_id=profile.board_ids[0])
    if profile.built_in_display:
        board.DISPLAY = displayio.BusDisplay(circuit, power_on)

    def reload() -> None:
        raise Reload

    def reset() -> None:
        raise Reset

    def deep_sleep(*alarms: PinAlarm) -> None:
        if any(alarm.pin.in_use for alarm in alarms):
            raise ValueError("a pin in use is reset as the program ends, and would wake nothing")
        raise DeepSleep(*alarms)

    def release_displays() -> None:
        """Free an earlier run's bus. One that this run has made stays its own."""
        while inherited:
            pin = inherited.pop()
            pin.in_use = False
            circuit.kept.discard(pin.name)

    is_rp2 = board.board_id in PINOUTS
    reason = _RUN_REASON.STARTUP if power_on else _RUN_REASON.SUPERVISOR_RELOAD
    return {
        "alarm": SimpleNamespace(
            exit_and_deep_sleep_until_alarms=deep_sleep,
            pin=SimpleNamespace(PinAlarm=PinAlarm),
            sleep_memory=circuit.sleep_memory,
            wake_alarm=None,
        ),
        "bitops": SimpleNamespace(bit_transpose=bit_transpose) if is_rp2 else None,
        "board": board,
        "busdisplay": SimpleNamespace(BusDisplay=BusDisplay),
        "busio": SimpleNamespace(I2C=I2C, SPI=SPI),
        "digitalio": SimpleNamespace(DigitalInOut=DigitalInOut, Pull=_PULL),
        "displayio": SimpleNamespace(
            Bitmap=displayio.Bitmap,
            Group=displayio.Group,
            Palette=displayio.Palette,
            TileGrid=displayio.TileGrid,
            release_displays=release_displays,
        ),
        "fourwire": SimpleNamespace(FourWire=displayio.FourWire),
        "gc": SimpleNamespace(collect=lambda: None, disable=lambda: None, enable=lambda: None),
        "i2cdisplaybus": SimpleNamespace(I2CDisplayBus=I2CDisplayBus),
        "keypad": SimpleNamespace(Keys=Keys, Event=SimpleNamespace),
        "microcontroller": SimpleNamespace(reset=reset),
        "os": SimpleNamespace(urandom=urandom),
        "pwmio": SimpleNamespace(PWMOut=PWMOut),
        "storage": Drive(),
        "supervisor": SimpleNamespace(
            ticks_ms=lambda: _ticks(circuit.ms),
            reload=reload,
            RunReason=_RUN_REASON,
            runtime=_Runtime(circuit, reason),
        ),
        "terminalio": SimpleNamespace(
            FONT=SimpleNamespace(
                bitmap=SimpleNamespace(width=570), get_bounding_box=lambda: (6, 12)
            )
        ),
        "time": SimpleNamespace(sleep=circuit.sleep),
    }


def _ticks(ms: int) -> int:
    return (_TICKS_AT_POWER_ON + ms) % _TICKS_PERIOD


def _pin(circuit: Circuit, profile: Profile, name: str) -> Pin:
    """Make the pin as the least able of the profile's boards has it."""
    numbers = [PINOUTS[board].gpio.get(name) for board in profile.board_ids if board in PINOUTS]
    return (CywPin if RADIO in numbers else Pin)(circuit, name, name in circuit.kept)
