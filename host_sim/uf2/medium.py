"""Flash that a filesystem is built on."""

from host_sim.uf2.blocks import ERASED, SECTOR


class FullError(Exception):
    """The files do not fit."""


class Medium:
    """Notes each sector that is written or even read: the filesystem relies on those alone.

    So the others need not be sent to a board, whatever they hold there.
    """

    def __init__(self, contents: bytes | bytearray) -> None:
        self.contents = bytearray(contents)
        self._used: set[int] = set()

    @classmethod
    def erased(cls, size: int) -> "Medium":
        return cls(ERASED * size)

    def read(self, at: int, size: int) -> bytes:
        self._use(at, size)
        return bytes(self.contents[at : at + size])

    def write(self, at: int, data: bytes) -> None:
        self._use(at, len(data))
        self.contents[at : at + len(data)] = data

    def used_sectors(self) -> dict[int, bytes]:
        return {at: bytes(self.contents[at : at + SECTOR]) for at in sorted(self._used)}

    def _use(self, at: int, size: int) -> None:
        self._used.update(range(at - at % SECTOR, at + size, SECTOR))
