"""The files at the board's root that start the game, and how to tell them from a user's own."""

import zlib

from host_sim.profiles.profile import Profile

FOLDER = "thirdbeat"
NAMES = {"circuitpython": "code.py", "micropython": "main.py"}
BOOT = "boot.py"
WAY_BACK = "The game hides CIRCUITPY. To see it, hold a button while you plug the board in."

# It needs no other file, and if it fails, as on a pin that the board lacks, the drive stays.
# It prints nothing: CircuitPython rewrites boot_out.txt, unsafely, whenever the output changes.
_BOOT = """\
# Hides CIRCUITPY, so that the game can back up its save there.
# To see the drive, hold any of the game's buttons while you plug the board in.
import board, digitalio, storage, time
lines = [digitalio.DigitalInOut(getattr(board, pin)) for pin in {pins!r}]
for line in lines:
    line.switch_to_input(digitalio.Pull.{pull})
time.sleep(0.01)
if not any(line.value == {pressed} for line in lines):
    try:
        storage.disable_usb_drive()
    except RuntimeError:  # this board has no drive to hide
        storage.remount('/', False)
"""


def source(profile_name: str) -> bytes:
    """The launcher for one profile."""
    # A board keeps the path of every module that it has loaded, and relative ones are shorter.
    return _signed(
        "import os, sys\n"
        f"os.chdir('/{FOLDER}')\n"
        "sys.path.insert(0, '.')\n"
        "from firmware.main import main\n"
        f"main({profile_name!r})\n"
    )


def boot(profile: Profile) -> bytes:
    """CircuitPython's boot.py for one profile. It runs at power-on, before USB comes up."""
    pins, pressed = list(profile.buttons.values()), profile.active_high
    return _signed(_BOOT.format(pins=pins, pull="DOWN" if pressed else "UP", pressed=pressed))


def placeholder() -> bytes:
    """Stands in for the launcher during an install, so that half a game never runs."""
    return _signed("print('Third Beat is not fully installed: run thirdbeat flash again.')\n")


def is_ours(content: bytes) -> bool:
    """Whether any release wrote this launcher or boot.py. Once edited, it is the user's."""
    heading, _, body = content.partition(b"\n")
    return heading == _heading(body)


def _signed(code: str) -> bytes:
    return _heading(code.encode()) + b"\n" + code.encode()


def _heading(body: bytes) -> bytes:
    return b"# Starts Third Beat. Checksum %08x" % zlib.crc32(body)
