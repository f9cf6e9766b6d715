"""Runs on the board, in its REPL: the file operations that an install needs.

mpremote's own file commands fail on CircuitPython, and cost several round trips for each file.
"""

import os
import sys
from binascii import a2b_base64, b2a_base64, crc32
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from typing import BinaryIO

_IS_FOLDER: Final = 0x4000
_ON_CIRCUITPYTHON = sys.implementation.name == "circuitpython"
_writing: "list[BinaryIO]" = []


def describe() -> tuple[str, str, list[str]]:
    """Return the board's id, its chip's serial number, and the names of its pins."""
    if _ON_CIRCUITPYTHON:
        board = __import__("board")
        pin = __import__("microcontroller").Pin
        serial = "".join(f"{byte:02X}" for byte in __import__("microcontroller").cpu.uid)
        return board.board_id, serial, [n for n in dir(board) if isinstance(getattr(board, n), pin)]
    return os.uname().machine, "", dir(getattr(__import__("machine").Pin, "board", None))


def claim_disk() -> bool:
    """Make the filesystem writable, unless the computer still holds it as a drive."""
    if _ON_CIRCUITPYTHON:
        try:
            __import__("storage").remount("/", False)
        except RuntimeError:
            return False
    return True


def space() -> tuple[int, int]:
    """Return the size of a block, and how many are free."""
    figures = os.statvfs("/")
    return figures[1], figures[4]


def fingerprints(paths: list[str]) -> list[tuple[int, int] | None]:
    """Return each file's length and CRC-32; None if absent, and a length of -1 for a folder."""
    return [_fingerprint("/" + path) for path in paths]


def read(path: str, offset: int, length: int) -> bytes:
    """Return part of a file, in base 64."""
    with open("/" + path, "rb") as file:
        file.seek(offset)
        return b2a_base64(file.read(length))


def write(path: str, encoded: bytes, first: bool, last: bool) -> None:
    """Write the next part of a file, given in base 64."""
    if first:
        _make_folders(path)
        _writing.append(open("/" + path, "wb"))  # noqa: SIM115
    try:
        _writing[-1].write(a2b_base64(encoded))
    except OSError:
        _writing.pop().close()
        raise
    if last:
        _writing.pop().close()


def move(path: str, destination: str) -> None:
    _make_folders(destination)
    os.rename("/" + path, "/" + destination)


def remove(path: str) -> None:
    """Remove a file if it is there, and the folders that it leaves empty."""
    if _mode("/" + path):
        os.remove("/" + path)
    while "/" in path:
        path = path.rsplit("/", 1)[0]
        if _mode("/" + path) and not os.listdir("/" + path):
            os.rmdir("/" + path)


def sync() -> None:
    if hasattr(os, "sync"):
        os.sync()


def reset() -> None:
    """Restart the chip, which also gives CircuitPython's drive back to the computer."""
    sync()
    __import__("microcontroller" if _ON_CIRCUITPYTHON else "machine").reset()


def _mode(path: str) -> int:
    try:
        return os.stat(path)[0]
    except OSError:
        return 0


def _fingerprint(path: str) -> tuple[int, int] | None:
    mode = _mode(path)
    if not mode:
        return None
    if mode & _IS_FOLDER:
        return -1, 0
    length = checksum = 0
    with open(path, "rb") as file:
        while part := file.read(1024):
            length += len(part)
            checksum = crc32(part, checksum)
    return length, checksum


def _make_folders(path: str) -> None:
    folder = ""
    for name in path.split("/")[:-1]:
        folder += "/" + name
        if not _mode(folder):
            os.mkdir(folder)
