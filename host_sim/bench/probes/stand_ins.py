"""Just enough hardware for the real main loop to run on a desktop interpreter."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from firmware.codes import FIRST_ADDRESS, NOTHING

if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.loop import Loop

_LOG_SIZE: Final = 4096


class Hardware:
    """Buttons that nobody presses, a clock that stands still, and a bus that counts."""

    def __init__(self) -> None:
        self.keys = ["up", "down", "left", "right", "a", "b"]
        self.count = 0

    def ticks(self) -> int:
        return 0

    def rest(self, asleep: bool) -> None:
        """Time stands still."""

    def key_event(self) -> int:
        return NOTHING

    def tone(self, hertz: int) -> None:
        """There is no speaker."""

    def report(self, error: Exception) -> str:
        raise error

    def writeto(self, address: int, buffer: bytes) -> None:
        self.count += 1 + len(buffer)

    def sent(self) -> int:
        """Return the bytes on the bus so far, addresses included."""
        return self.count


class Storage:
    """Fills up as a Pico's nvm does. Flash is no part of the heap, so it keeps nothing."""

    room = 0

    def copies(self) -> Iterator[tuple[bytes, bool]]:
        yield b"", False

    def append(self, record: bytes) -> None:
        self.room -= len(record)

    def replace(self, log: bytes | bytearray) -> None:
        self.room = _LOG_SIZE - len(log)


def power_on(hardware: Any, archived: bool = True) -> Loop:
    """Start the game from the bundle in the working folder."""
    import firmware.main  # noqa: F401 (resident on a board, so it counts)
    from core import assets, modules, start_up
    from core.save.store import Save
    from firmware import archive
    from firmware.i2c_link import I2CLink
    from firmware.loop import Loop
    from firmware.panel import Panel

    if archived and modules.is_bundled():
        archive.mount(".")
    storage: Any = Storage()
    assets.use(open("assets.bin", "rb"))
    loop = Loop(hardware, Panel(I2CLink(hardware, FIRST_ADDRESS), ("SSD1306",)), Save(storage), ())
    if modules.is_bundled():
        start_up.free()
    return loop
