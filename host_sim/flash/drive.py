"""A CircuitPython board's drive, as this computer has mounted it."""

import errno
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from host_sim.bundle import folder
from host_sim.flash import boot_out, identity, requirements, runtimes
from host_sim.flash.disk import A_FOLDER, Fingerprint, Progress, companion
from host_sim.flash.requirements import Findings, Nvm
from host_sim.profiles.profile import Profile
from host_sim.support.errors import UserError

FAT_SECTOR = 512
# boot_out.txt names the chip, and this much follows from how its name begins.
CHIPS_TOO_SMALL = ("samd21", "saml22", "nrf52833", "stm32f401", "stm32f411")
CHIPS_WITHOUT_NVM = ("stm32", "imxrt")
CHIPS_THAT_ERASE_NVM = ("esp32", "nrf52", "samd51", "same5")
NUMBERED_PIN = re.compile(r"GP(?:IO)?(\d+)")


class Drive:
    """A `Disk` that is a folder on this computer.

    CircuitPython restarts the program by itself once the writes stop.
    """

    def __init__(self, root: Path) -> None:
        if not root.is_dir():
            raise UserError(
                f"no drive at {root}: give the folder where CIRCUITPY is mounted; "
                "if the game hides it, hold a button while you plug the board in"
            )
        self._root = root
        self.identity = identity.Identity("circuitpython", (), "")
        if board := boot_out.read(root):
            runtimes.check("circuitpython", board.version)
            chip = identity.chip_of(board.machine)
            self.identity = identity.Identity("circuitpython", board.version, board.board_id, chip)
            if chip.startswith(CHIPS_TOO_SMALL):
                requirements.refuse(self.identity, f"has a {chip}, whose memory is too small")

    def survey(self, profile: Profile) -> Findings:
        chip = self.identity.chip
        if chip.startswith(CHIPS_WITHOUT_NVM):
            return Findings(Nvm.NONE)
        if chip.startswith(CHIPS_THAT_ERASE_NVM):
            return Findings(Nvm.ERASES)
        numbered = [NUMBERED_PIN.fullmatch(pin) for pin in profile.pins.values()]
        gpio = {pin[0]: int(pin[1]) for pin in numbered if pin}
        bus = {profile.parts[wire] for wire in ("SDA", "SCL", "SCK", "MOSI")} - {None}
        if not (self.identity.is_rp2 and bus <= gpio.keys()):
            return Findings()
        # Any other name may be any pin, so each gets a number that no pin has.
        unknown = {pin: 100 + count for count, pin in enumerate(profile.pins.values())}
        return Findings(gpio=unknown | gpio)

    def claim(self) -> bool:
        return False

    def shelter_save(self) -> None:
        """Nothing can be run on the board this way."""

    def listing(self, folder: str) -> list[str]:
        with self._using(folder) as place:
            names = os.listdir(place) if place.is_dir() else []
        return [str(PurePosixPath(folder, name)) for name in names]

    def fingerprints(self, paths: Iterable[str]) -> dict[str, Fingerprint]:
        found = {}
        for path in paths:
            with self._using(path) as place:
                if place.exists():
                    found[path] = A_FOLDER if place.is_dir() else Fingerprint.of(place.read_bytes())
        return found

    def space(self) -> tuple[int, int, int]:
        usage = shutil.disk_usage(self._root)
        return FAT_SECTOR, usage.total // FAT_SECTOR, usage.free // FAT_SECTOR

    def read(self, path: str) -> bytes:
        with self._using(path) as place:
            return place.read_bytes()

    def write(self, path: str, content: bytes, progress: Progress) -> None:
        with self._making(path) as place, place.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        progress(len(content))

    def move(self, path: str, destination: str) -> None:
        with self._making(destination) as place:
            (self._root / path).rename(place)

    def remove(self, path: str) -> None:
        with self._using(path):
            folder.remove(self._root, path)

    def sync(self) -> None:
        # Each file is flushed as it is written; this adds the folders. Windows does not hold them.
        if sys.platform != "win32":
            os.sync()

    @contextmanager
    def _making(self, path: str) -> Iterator[Path]:
        """Make a file's folders, and then clear away what macOS adds before it fills the drive."""
        with self._using(path) as place:
            place.parent.mkdir(parents=True, exist_ok=True)
            yield place
            for each in (path, *map(str, PurePosixPath(path).parents[:-1])):
                (self._root / companion(each)).unlink(missing_ok=True)

    @contextmanager
    def _using(self, path: str) -> Iterator[Path]:
        """If the drive fails, name the file and a remedy."""
        place = self._root / path
        try:
            yield place
        except OSError as error:
            raise UserError(f"{place}: {error.strerror}; {self._remedy(error)}") from error

    def _remedy(self, error: OSError) -> str:
        if error.errno == errno.ENOSPC:
            return "delete some files from the drive, and try again"
        # Windows reports a drive that is write-protected as a lack of permission.
        if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            if any(os.path.exists(self._root / name) for name in ("boot.py", "boot.txt")):
                return "if its boot.py keeps the drive for the board, leave out --drive"
            return "plug the board in again, or leave out --drive"
        return (
            "plug the board in again and retry; if it fails again, copy off your files and run "
            "`import storage; storage.erase_filesystem()` at its prompt, which keeps the save"
        )
