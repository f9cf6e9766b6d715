"""The files at the board's root that start the game, and how to tell them from a user's own."""

import zlib

from firmware.codes import BROWN_OUTS_AT, FALLING_ASLEEP, SLEEP_MARK_AT
from firmware.inspection import DAMAGED
from host_sim.profiles.profile import Profile

FOLDER = "thirdbeat"
NAMES = {"circuitpython": "code.py", "micropython": "main.py"}
BOOT = "boot.py"
SAFE_MODE = "safemode.py"
WAY_BACK = "The game hides CIRCUITPY. To see it, hold a button while the board powers on."

_LINES = """\
lines = [digitalio.DigitalInOut(getattr(board, pin)) for pin in {pins!r}]
for line in lines:
    line.switch_to_input(digitalio.Pull.{pull})
time.sleep(0.01)
def held():
    return any(line.value == {pressed} for line in lines)
"""
# It needs no other file, and if it fails, as on a pin that the board lacks, the drive stays.
# It prints nothing: CircuitPython rewrites boot_out.txt, unsafely, whenever the output changes.
_BOOT = f"""\
# Hides CIRCUITPY, so that the game can back up its save there.
# To see the drive, hold any of the game's buttons while the board powers on.
import board, digitalio, storage, time
try:
    import alarm
    slept = alarm.wake_alarm or alarm.sleep_memory[{SLEEP_MARK_AT}] == {FALLING_ASLEEP}
except ImportError:
    slept = False
{_LINES}if slept or not held():
    try:
        storage.disable_usb_drive()
    except RuntimeError:  # this board has no drive to hide
        storage.remount('/', False)
"""
# Only sleep memory can count the tries, since no flash may be written on a failing battery.
# An ESP32 clears it at every reset.
_SAFE_MODE = f"""\
# After a brown-out, restarts the game: three times unasked, and then at a press.
import board, digitalio, microcontroller, supervisor, sys, time
{_LINES}if supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT:
    try:
        from alarm import sleep_memory as memory
    except ImportError:
        memory = None
    if memory and sys.platform != 'Espressif' and memory[{BROWN_OUTS_AT}] < 3:
        memory[{BROWN_OUTS_AT}] += 1
        time.sleep(2 * memory[{BROWN_OUTS_AT}])
    else:
        while not held():
            time.sleep(0.025)
    while held():  # or the game would be skipped
        time.sleep(0.025)
    microcontroller.reset()
"""
# A board keeps the path of every module that it has loaded, and relative ones are shorter.
_LAUNCHER = f"""\
import os, sys
try:
    os.chdir('/{FOLDER}')
    sys.path.insert(0, '.')
    from firmware.inspection import insist
    insist({{profile!r}})
except Exception:
    print('Third Beat: {DAMAGED}')
    raise
del insist
from firmware.main import main
main({{profile!r}})
"""


def source(profile_name: str) -> bytes:
    """The launcher for one profile."""
    return _signed(_LAUNCHER.format(profile=profile_name))


def boot(profile: Profile) -> bytes:
    """CircuitPython's boot.py for one profile. It runs at power-on, before USB comes up."""
    return _with_buttons(_BOOT, profile)


def safe_mode(profile: Profile) -> bytes:
    """Its safemode.py, which runs in any safe mode but one that the owner asked for by button."""
    return _with_buttons(_SAFE_MODE, profile)


def _with_buttons(code: str, profile: Profile) -> bytes:
    pins, pressed = list(profile.buttons.values()), profile.active_high
    return _signed(code.format(pins=pins, pull="DOWN" if pressed else "UP", pressed=pressed))


def placeholder() -> bytes:
    """Stands in for the launcher during an install, so that half a game never runs."""
    return _signed("print('Third Beat is not fully installed: run thirdbeat flash again.')\n")


def is_ours(content: bytes) -> bool:
    """Whether any release wrote one of these files. Once edited, it is the user's."""
    heading, _, body = content.partition(b"\n")
    return heading == _heading(body)


def _signed(code: str) -> bytes:
    return _heading(code.encode()) + b"\n" + code.encode()


def _heading(body: bytes) -> bytes:
    return b"# Starts Third Beat. Checksum %08x" % zlib.crc32(body)
