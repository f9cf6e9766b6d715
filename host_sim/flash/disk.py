"""What an install needs of a board's filesystem, whether over the serial port or as a drive."""

import zlib
from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from host_sim.flash.identity import Identity

Progress = Callable[[int], object]


class Fingerprint(NamedTuple):
    """A file's length and CRC-32, the one hash that every supported runtime has built in."""

    length: int
    checksum: int

    @classmethod
    def of(cls, content: bytes) -> "Fingerprint":
        return cls(len(content), zlib.crc32(content))


A_FOLDER = Fingerprint(-1, 0)


class Disk(Protocol):
    """Paths are from the board's root. Folders come and go with the files in them."""

    identity: Identity

    def fingerprints(self, paths: Iterable[str]) -> dict[str, Fingerprint]:
        """Fingerprint those of the paths that exist."""

    def space(self) -> tuple[int, int]:
        """The size of a block, and how many are free."""

    def claim(self) -> bool:
        """Make the disk writable, and say whether it was taken from the computer."""

    def read(self, path: str) -> bytes: ...

    def write(self, path: str, content: bytes, progress: Progress) -> None: ...

    def move(self, path: str, destination: str) -> None: ...

    def remove(self, path: str) -> None: ...

    def sync(self) -> None: ...
