"""What an install needs of a board's filesystem, whether over the serial port or as a drive."""

import zlib
from collections.abc import Callable, Iterable
from pathlib import PurePosixPath
from typing import NamedTuple, Protocol

from host_sim.flash.identity import Identity
from host_sim.flash.requirements import Findings
from host_sim.profiles.profile import Profile

Progress = Callable[[int], object]


class Fingerprint(NamedTuple):
    """A file's length and CRC-32, the one hash that every supported runtime has built in."""

    length: int
    checksum: int

    @classmethod
    def of(cls, content: bytes) -> "Fingerprint":
        return cls(len(content), zlib.crc32(content))


A_FOLDER = Fingerprint(-1, 0)


def companion(path: str) -> str:
    """Return the file in which macOS keeps its notes on `path`, 4 KB of them, on a FAT drive."""
    return str(PurePosixPath(path).with_name("._" + PurePosixPath(path).name))


class Disk(Protocol):
    """Paths are from the board's root. Folders come and go with the files in them."""

    identity: Identity

    def survey(self, profile: Profile) -> Findings:
        """Find out what can be found out of all that the game asks of the board."""

    def listing(self, folder: str) -> list[str]:
        """The path of everything in a folder, if that exists. The root has no name."""

    def fingerprints(self, paths: Iterable[str]) -> dict[str, Fingerprint]:
        """Fingerprint those of the paths that exist."""

    def space(self) -> tuple[int, int, int]:
        """The size of a block, how many there are, and how many are free."""

    def claim(self) -> bool:
        """Make the disk writable, and say whether it was taken from the computer."""

    def shelter_save(self) -> None:
        """Have the installed game put into nvm any moves that only the drive holds, if it can."""

    def read(self, path: str) -> bytes: ...

    def write(self, path: str, content: bytes, progress: Progress) -> None: ...

    def move(self, path: str, destination: str) -> None: ...

    def remove(self, path: str) -> None: ...

    def sync(self) -> None: ...
