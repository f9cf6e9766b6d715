"""The virtual board's physical side: its clock, switches, display bus, piezo and LED."""

import errno
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from host_sim.profiles.profile import Profile
from host_sim.virtual_board import controllers
from host_sim.virtual_board.controllers import Controller

# Every wait is rounded up to this, so an idle minute takes 6,000 turns of the loop, not 60,000.
TICK_MS = 10

# A script's switches are perfect, however close its taps. So the scanner's clock gains this much at
# each, as it does when the script is played on real firmware.
_SETTLING_MS = 45

_I2C_BITS_PER_BYTE = 9  # with its acknowledgement
_I2C_START_AND_STOP_BITS = 2


@dataclass
class Traffic:
    """Bytes on the display's bus, and the time that the wire needs for them."""

    size: int = 0
    ms: float = 0.0


@dataclass
class Circuit:
    """All that outlasts a restart of the program. Pins go by their names."""

    display: Controller
    # The pin that each of the display's wires goes to.
    wires: Mapping[str, str] = field(default_factory=lambda: {"SDA": "GP4", "SCL": "GP5"})
    active_high: bool = False  # the switches go to 3V3, and not to ground
    address: int | None = 0x3C  # None while the display is unplugged
    ms: int = 0
    pressed: set[str] = field(default_factory=set)
    edges: deque[tuple[str, bool, int]] = field(default_factory=deque)  # each with its time
    settled_ms: int = 0
    has_computer: bool = True
    sleep_memory: bytearray = field(default_factory=lambda: bytearray(256))
    traffic: Traffic = field(default_factory=Traffic)
    hertz: int = 0
    driven: dict[str, bool] = field(default_factory=dict)  # the level of each output
    kept: set[str] = field(default_factory=set)  # pins that displayio holds across a reload
    watchers: list[Callable[[], None]] = field(default_factory=list)  # called before time passes

    @classmethod
    def of(cls, profile: Profile) -> "Circuit":
        """Build what a profile describes."""
        wires = profile.display_wires
        if profile.built_in_display:
            # A profile does not name a built-in display's bus, so this is its kind's usual one.
            on_i2c = profile.display in ("ssd1306", "ssd1309")
            bus = ("SDA", "SCL") if on_i2c else ("SCK", "MOSI", "DC")
            wires = {wire: f"the display's {wire}" for wire in bus}
        return cls(controllers.for_profile(profile), wires, profile.active_high)

    def sleep(self, seconds: float) -> None:
        """Let time pass. Nothing else does: the virtual processor is infinitely quick."""
        for watcher in self.watchers:
            watcher()
        self.ms += -(-round(seconds * 1000) // TICK_MS) * TICK_MS

    def switch(self, pin: str, pressed: bool) -> None:
        """Close or open a button's switch, cleanly."""
        self.settled_ms += _SETTLING_MS
        self.bounce(pin, pressed, self.ms + self.settled_ms)

    def bounce(self, pin: str, closed: bool, ms: int) -> None:
        """Have a switch's contacts meet or part, at a time of its own."""
        if closed != (pin in self.pressed):
            self.pressed ^= {pin}
            self.edges.append((pin, closed, ms))

    def level(self, closed: bool, pulled_up: bool) -> bool:
        """Return what a button's pin reads. With the wrong pull, that never changes."""
        return self.active_high if closed else pulled_up

    def drive(self, pin: str, high: bool) -> None:
        """Set an output."""
        self.driven[pin] = high
        if pin == self.wires.get("RESET"):
            self.display.reset_line(high)

    def has_bus(self, **wires: str) -> bool:
        """Say whether the display is plugged in, with these wires on these pins."""
        return self.address is not None and wires.items() <= self.wires.items()

    def i2c_write(self, sda: str, scl: str, address: int, transfer: bytes, hertz: int) -> None:
        """Put one transfer on an I2C bus."""
        if not (self.has_bus(SDA=sda, SCL=scl) and self.display.listening) or (
            address != self.address
        ):
            raise OSError(errno.ENODEV, "No such device")
        size = 1 + len(transfer)
        self._count(size, size * _I2C_BITS_PER_BYTE + _I2C_START_AND_STOP_BITS, hertz)
        self.display.i2c(transfer)

    def spi_write(self, sck: str, mosi: str, transfer: bytes, hertz: int) -> None:
        """Put bytes on an SPI bus. They are lost unless CS is driven low, and DC either way."""
        self._count(len(transfer), len(transfer) * 8, hertz)
        selected = "CS" not in self.wires or self.driven.get(self.wires["CS"]) is False
        if self.has_bus(SCK=sck, MOSI=mosi) and selected and self.wires["DC"] in self.driven:
            if self.driven[self.wires["DC"]]:
                self.display.data(transfer)
            else:
                for byte in transfer:
                    self.display.command(byte)

    def _count(self, size: int, bits: int, hertz: int) -> None:
        self.traffic.size += size
        self.traffic.ms += 1000 * bits / hertz
