"""The virtual board's physical side: its clock, switches, display bus, piezo and LED."""

import errno
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from host_sim.virtual_board.controllers import Controller

# Every wait is rounded up to this, so an idle minute takes 6,000 turns of the loop, not 60,000.
TICK_MS = 10

_I2C_BITS_PER_BYTE = 9  # with its acknowledgement
_I2C_START_AND_STOP_BITS = 2
_SPI_HERTZ = 10_000_000


@dataclass
class Traffic:
    """Bytes on the display's bus, and the time that the wire needs for them."""

    size: int = 0
    ms: float = 0.0


@dataclass
class Circuit:
    """All that outlasts a restart of the program."""

    display: Controller
    address: int | None = 0x3C  # None while the display is unplugged
    ms: int = 0
    pressed: set[str] = field(default_factory=set)  # pin names
    edges: deque[tuple[str, bool]] = field(default_factory=deque)
    traffic: Traffic = field(default_factory=Traffic)
    hertz: int = 0
    high: set[str] = field(default_factory=set)  # output pins
    i2c_claimed: bool = False
    watchers: list[Callable[[], None]] = field(default_factory=list)  # called before time passes

    def sleep(self, seconds: float) -> None:
        """Let time pass. Nothing else does: the virtual processor is infinitely quick."""
        for watcher in self.watchers:
            watcher()
        self.ms += -(-round(seconds * 1000) // TICK_MS) * TICK_MS

    def switch(self, pin: str, pressed: bool) -> None:
        """Close or open a button's switch."""
        if pressed != (pin in self.pressed):
            self.pressed ^= {pin}
            self.edges.append((pin, pressed))

    def i2c_write(self, address: int, transfer: bytes, hertz: int) -> None:
        """Put one transfer on the I2C bus."""
        if address != self.address:
            raise OSError(errno.ENODEV, "No such device")
        size = 1 + len(transfer)
        self._count(size, size * _I2C_BITS_PER_BYTE + _I2C_START_AND_STOP_BITS, hertz)
        self.display.i2c(transfer)

    def spi_write(self, command: int, pixels: bytes) -> None:
        """Send a byte with the data/command line low, then the rest with it high."""
        size = 1 + len(pixels)
        self._count(size, size * 8, _SPI_HERTZ)
        self.display.command(command)
        self.display.data(pixels)

    def _count(self, size: int, bits: int, hertz: int) -> None:
        self.traffic.size += size
        self.traffic.ms += 1000 * bits / hertz
