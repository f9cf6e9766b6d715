"""Ejects a board's own drive, found by the serial number of its chip, and never any other.

CircuitPython cannot write to its filesystem until the drive is ejected: unmounting is not enough.
"""

import json
import platform
import shlex
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase

from host_sim.flash import boot_out

MAC_VOLUMES = Path("/Volumes")
WINDOWS_DRIVES = [Path(f"{letter}:/") for letter in ascii_uppercase[2:]]
COMMAND_SECONDS = 20


@dataclass(frozen=True)
class MountedDrive:
    """The commands that may eject a drive, and the step for the user if they all fail."""

    commands: list[list[str]]
    step: str

    def eject(self) -> bool:
        return any(_output(command) is not None for command in self.commands)


def find(serial_number: str) -> MountedDrive:
    """Find the drive of the board with this serial number. If there is none, nothing is run."""
    finder = {"Darwin": _on_macos, "Windows": _on_windows}.get(platform.system(), _on_linux)
    return finder(serial_number)


def _on_linux(serial_number: str) -> MountedDrive:
    listing = _output(["lsblk", "--json", "--paths", "--output", "NAME,TRAN,SERIAL,MOUNTPOINT"])
    for disk in json.loads(listing)["blockdevices"] if listing else ():
        if disk["tran"] == "usb" and (disk["serial"] or "").upper() == serial_number:
            # CircuitPython 10 also offers empty slots, which have no partition.
            for partition in disk.get("children", ()):
                # A desktop's user may eject through gio; `eject` needs rights to the device.
                mount = partition["mountpoint"]
                desktop = [["gio", "mount", "--eject", mount]] if mount else []
                command = ["eject", disk["name"]]
                return MountedDrive([*desktop, command], f"run `sudo {shlex.join(command)}`")
    return MountedDrive([], "run `sudo eject /dev/disk/by-label/CIRCUITPY`")


def _on_macos(serial_number: str) -> MountedDrive:
    volume = _holding(serial_number, MAC_VOLUMES.glob("*"))
    command = ["diskutil", "eject", str(volume or "CIRCUITPY")]
    return MountedDrive([command] if volume else [], f"run `{shlex.join(command)}`")


def _on_windows(serial_number: str) -> MountedDrive:
    root = _holding(serial_number, WINDOWS_DRIVES)
    step = "right-click {} in File Explorer and choose Eject"
    if root is None:
        return MountedDrive([], step.format("CIRCUITPY"))
    letter = root.drive or root.name
    # Folder 17 is This PC. The verb returns at once, and is abandoned if PowerShell exits.
    script = (
        f"(New-Object -ComObject Shell.Application).Namespace(17).ParseName('{letter}')"
        ".InvokeVerb('Eject'); Start-Sleep 2"
    )
    command = ["powershell", "-NoProfile", "-NonInteractive", "-Command", script]
    return MountedDrive([command], step.format(f"drive {letter}"))


def _holding(serial_number: str, roots: Iterable[Path]) -> Path | None:
    """The one drive that describes this board. A copy of its files elsewhere leaves it in doubt."""
    matches = [
        root
        for root in roots
        if (board := boot_out.read(root)) and board.serial_number == serial_number
    ]
    return matches[0] if len(matches) == 1 else None


def _output(command: list[str]) -> bytes | None:
    """What a command printed, or None if it is missing or failed."""
    try:
        return subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=COMMAND_SECONDS,
            check=True,
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return None
