"""An emulated RP2040, wired as a profile says. Its time passes only when it is told to run."""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import Literal, Self

from PIL import Image

from host_sim.emulator import boot_rom, process
from host_sim.profiles.pinouts import PINOUTS
from host_sim.profiles.profile import Profile
from host_sim.saves.flash_model import Write
from host_sim.support.errors import UserError
from host_sim.uf2.runtime import Firmware
from host_sim.virtual_board import controllers

PATIENCE_MS = 20_000

_ADDRESS = 0x3C
_BACKLIGHTS = {"pimoroni_picosystem": {"BACKLIGHT": 12}, "pajenicko_picopad": {"BACKLIGHT": 16}}
_SLICE_MS = 50
_STOP, _RAW_PROMPT, _END = b"\r\x03", b"\r\x01", b"\x04"
# CircuitPython keeps a terminal's title up to date.
_TITLE = re.compile(r"\x1b\]0;.*?\x1b\\", re.DOTALL)


class SilenceError(UserError):
    """The board never said what was awaited."""


class EmulatedBoard:
    """Use it in a `with` block. Every time is in the chip's own milliseconds since power-on."""

    def __init__(
        self,
        firmware: Firmware,
        profile: Profile,
        flash: bytes | bytearray,
        *,
        usb: bool = True,
        holds_drive: bool = False,
        plain: bool = False,
    ) -> None:
        """Power on with these contents of the flash.

        Without `usb` the board is on a battery. With `holds_drive` the computer mounts CIRCUITPY
        if it is shown. With `plain`, rp2040js runs every instruction, and no wait is skipped.
        """
        self.firmware = firmware
        self.profile = profile
        self.display = controllers.for_profile(profile)
        self.display_attached = True
        self.ms = 0.0
        self.resting_ms = 0.0  # of that, with the core stopped
        self.display_ms = 0.0  # when the display last got a byte
        self.display_bytes = 0
        self.usb_ready = self.shows_drive = False
        self.resets = 0
        self.received = bytearray()  # from the serial port, until `read_until` or `read` takes it
        self._at_prompt = False
        board_id = firmware.layout.board_id
        backlight = _BACKLIGHTS.get(board_id, {}) if profile.built_in_display else {}
        rom = boot_rom.read()
        self._chip = process.Process()
        self._chip.order(
            "start",
            rom=b64encode(rom).decode(),
            flash=b64encode(flash.rstrip(b"\xff")).decode(),
            flashSize=firmware.layout.flash_size,
            display=profile.display_gpio(board_id) | backlight,
            usb=usb,
            holdsDrive=holds_drive,
            plain=plain,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._chip.close()

    def picture(self) -> Image.Image:
        """Return what the controller has made of the bytes on the bus."""
        return self.display.glass()

    def flash(self) -> bytes:
        """Return all that the flash holds now."""
        return b64decode(self._chip.order("flash"))

    def writes(self) -> list[Write]:
        """Return each erase and programming of the flash since the last call, if any."""
        journal = self._chip.order("writes")
        return [Write(at, bytes.fromhex(old), bytes.fromhex(new)) for at, old, new in journal]

    def switch(self, button: str, pressed: bool) -> None:
        """Push one of the profile's buttons down, or let it go."""
        gpio = PINOUTS[self.firmware.layout.board_id].gpio[self.profile.buttons[button]]
        self._chip.order("tie", gpio=gpio, level=self.profile.active_high if pressed else None)

    def tell_drive(self, action: Literal["mount", "eject"]) -> None:
        """Have the computer take CIRCUITPY, or give it up."""
        self._chip.order("drive", action=action)

    def cycle_power(self) -> None:
        """Cut the power and restore it."""
        self._chip.order("power")
        self.display = controllers.for_profile(self.profile)
        self.usb_ready = self.shows_drive = self._at_prompt = False

    def brown_out(self) -> None:
        """Restart CircuitPython in the safe mode that follows a dip in the supply."""
        self._chip.order("brownOut")
        self.display = controllers.for_profile(self.profile)
        self.usb_ready = self.shows_drive = self._at_prompt = False

    def skip(self, ms: float) -> None:
        """Move the clock on at once, as if the chip had been busy for so long."""
        self._chip.order("skip", ms=ms)
        self.advance(0)

    def run(self, ms: float) -> None:
        """Let time pass."""
        end = self.ms + ms
        while end - self.ms > 1e-6:
            self.advance(end - self.ms)

    def run_until(
        self, done: Callable[[], object], awaited: bytes = b"", patience_ms: int = PATIENCE_MS
    ) -> None:
        """Let time pass until `done`. It is asked now and then, and after any `awaited` byte."""
        end = self.ms + patience_ms
        while not done():
            if self.ms > end:
                said = readable(self.received).strip().splitlines() or ["nothing"]
                raise SilenceError(f"the emulated board has gone quiet; it last said: {said[-1]}")
            self.advance(_SLICE_MS, awaited)

    def advance(self, ms: float, awaited: bytes = b"") -> None:
        """Let at most `ms` pass: less if the chip resets, or sends one of the `awaited` bytes."""
        answers = self.display_attached and self.display.listening
        news = self._chip.order(
            "run", ms=ms, awaited=list(awaited), address=_ADDRESS if answers else None
        )
        self.ms, self.usb_ready, self.shows_drive = news["ms"], news["usb"], news["drive"]
        self.resets, self.resting_ms = news["resets"], news["restingNanos"] / 1e6
        self.received += bytes.fromhex(news["serial"])
        for at, kind, payload in news["bus"] if self.display_attached else ():
            self._pass_on(at, kind, bytes.fromhex(payload))

    def write(self, data: bytes) -> None:
        """Send bytes to the serial port. They wait until USB is up."""
        self._chip.order("send", bytes=data.hex())

    def read(self) -> bytes:
        """Take what the serial port has sent."""
        data = bytes(self.received)
        self.received.clear()
        return data

    def read_until(self, ending: bytes, patience_ms: int = PATIENCE_MS) -> bytes:
        """Run until the serial port sends `ending`, and take what came before it."""
        self.run_until(lambda: ending in self.received, ending[-1:], patience_ms)
        data, _, self.received = self.received.partition(ending)
        return bytes(data)

    def execute(self, code: str, patience_ms: int = PATIENCE_MS) -> str:
        """Stop the board's program, run statements at its prompt, and return what they print."""
        if not self._at_prompt:
            self._reach_prompt()
        self.write(code.encode() + _END)
        self.read_until(b"OK")
        output, traceback = self.read_until(_END, patience_ms), self.read_until(_END + b">")
        if traceback:
            raise UserError(f"the board reported {readable(traceback).strip().splitlines()[-1]}")
        return readable(output)

    def _reach_prompt(self) -> None:
        greeting = b"raw REPL; CTRL-B to exit\r\n>"

        def knock() -> bool:
            if self.usb_ready:
                self.write(_STOP)
                self.run(_SLICE_MS)
                self.write(_RAW_PROMPT)
                self.run(_SLICE_MS)
            return self.received.endswith(greeting)

        self.run_until(knock)
        self.received.clear()
        self._at_prompt = True

    def _pass_on(self, ms: float, kind: str, payload: bytes) -> None:
        display = self.display
        match kind:
            case "reset":
                display.reset_line(bool(payload[0]))
                return
            case "backlight":
                display.contrast = payload[0]
                display.revision += 1
                return
            case "i2c":
                display.i2c(payload)
            case "data":
                display.data(payload)
            case "command":
                for byte in payload:
                    display.command(byte)
        self.display_ms = ms
        self.display_bytes += len(payload)


def readable(console: bytes | bytearray) -> str:
    """Return a console's output as plain lines."""
    return _TITLE.sub("", console.decode(errors="replace")).replace("\r\n", "\n")
