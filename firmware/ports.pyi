"""What the portable firmware asks of a runtime's adapters. Only the type checker reads this."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

Output: TypeAlias = Callable[[bool], object]  # drives a pin high or low

class Profile(Protocol):
    """A module of boards/."""

    DISPLAY: str
    SDA: str | None
    SCL: str | None
    SCK: str | None
    MOSI: str | None
    CS: str | None
    DC: str | None
    RESET: str | None
    ROTATION: int
    ACTIVE_HIGH: bool
    BUTTONS: dict[str, str]
    SPEAKER: str | None
    SPEAKER_ENABLE: str | None
    LED: str | None

class I2C(Protocol):
    """The part of an I2C bus that both runtimes spell alike."""

    def writeto(self, address: int, buffer: bytes | memoryview, /) -> object: ...

class SPI(Protocol):
    """Likewise for an SPI bus."""

    def write(self, buffer: bytes | bytearray | memoryview, /) -> object: ...

class Link(Protocol):
    """The way to a display controller. Either method raises OSError if nothing answers."""

    def command(self, codes: bytes) -> None:
        """Send commands, with their arguments."""

    def write(self, page: int, column: int, pixels: memoryview) -> None:
        """Store pixels along one page of the controller's memory."""

class Hardware(Protocol):
    """The class of that name in each runtime's hardware.py."""

    profile: Profile
    keys: list[str]  # the names of the profile's buttons, in the order of their key numbers
    held_at_power_on: str | None  # a button's name; None after any mere restart of the program
    start_reason: int  # FALLING_ASLEEP or WAKING of firmware.codes, or else 0
    ticks: Callable[[], int]  # milliseconds, which wrap; see firmware.codes.TICKS_MASK

    def rest(self, asleep: bool) -> None:
        """Wait a moment: a few milliseconds, or longer while nobody is playing."""

    def sleep(self, may_restart: bool) -> None:
        """Sleep as deeply as can be until a key moves. With a computer attached, return at once."""

    def key_event(self) -> int:
        """Take the oldest debounced event: key number * 2, plus 1 if pressed. Or NOTHING."""

    def tone(self, hertz: int) -> None:
        """Sound a note until the next call. 0 is silence."""

    def report(self, error: Exception) -> str:
        """Return the traceback as text."""

    def restart(self) -> None:
        """Run the program afresh."""

    def close(self) -> None:
        """Leave the board quiet, and its pins free."""

class Distress(Protocol):
    """Each runtime's distress.py, which is loaded only when the screen stays dark."""

    def flash(self, pin: str, seconds: float) -> None:
        """Light an LED for a moment."""

    def print_error(self, error: Exception) -> None:
        """Print the traceback."""
