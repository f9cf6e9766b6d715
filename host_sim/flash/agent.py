"""Runs on the board, in its REPL: the questions and the file operations that an install needs.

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


def describe() -> tuple[str, str, str, list[str]]:
    """Return the board's id, its name and chip, its chip's serial number, and its pins' names."""
    machine = os.uname().machine
    if _ON_CIRCUITPYTHON:
        serial = "".join(f"{byte:02X}" for byte in __import__("microcontroller").cpu.uid)
        return __import__("board").board_id, machine, serial, list(_pins())
    return machine, machine, "", dir(getattr(__import__("machine").Pin, "board", None))


def missing(modules: list[str]) -> list[str]:
    absent = []
    for name in modules:
        try:
            __import__(name)
        except ImportError:
            absent.append(name)
    return absent


def has_long_integers(bits: int) -> bool:
    try:
        return (1 << bits) >> bits == 1
    except OverflowError:
        return False


def nvm() -> tuple[str, int]:
    """Return CircuitPython's name for the platform, and the size of its nvm."""
    memory = __import__("microcontroller").nvm
    return sys.platform, 0 if memory is None else len(memory)


def gpio_numbers() -> dict[str, int | None]:
    """Return the number behind each pin's name on an RP2 board, or None for the radio chip's."""
    chip = __import__("microcontroller").pin
    numbers = {id(getattr(chip, name)): int(name[4:]) for name in dir(chip) if name[:4] == "GPIO"}
    return {name: numbers.get(id(pin)) for name, pin in _pins().items()}


def displays() -> list[tuple[str, int, int, str]]:
    """Describe `board.DISPLAY`, if there is one: its class, its size, and its bus's class."""
    display = getattr(__import__("board"), "DISPLAY", None)
    kind = type(display).__name__
    if not kind.endswith("Display"):  # once released, it is None until the next hard reset
        return []
    bus = getattr(display, "bus", None)
    size = getattr(display, "width", 0), getattr(display, "height", 0)
    return [(kind, size[0], size[1], "" if bus is None else type(bus).__name__)]


def is_in_safe_mode() -> bool:
    if not _ON_CIRCUITPYTHON:
        return False
    supervisor = __import__("supervisor")
    reason = supervisor.runtime.safe_mode_reason
    return bool(reason != supervisor.SafeModeReason.NONE)


def claim_disk() -> bool:
    """Make the filesystem writable, unless the computer still holds it as a drive."""
    if _ON_CIRCUITPYTHON:
        try:
            __import__("storage").remount("/", False)
        except RuntimeError:
            return False
    return True


def space() -> tuple[int, int, int]:
    """Return the size of a block, how many there are, and how many are free."""
    figures = os.statvfs("/")
    return figures[1], figures[2], figures[4]


def listing(folder: str) -> list[str]:
    is_folder = not folder or _mode("/" + folder) & _IS_FOLDER
    return os.listdir("/" + folder) if is_folder else []


def fingerprints(paths: list[str]) -> list[tuple[int, int] | None]:
    return [fingerprint(path) for path in paths]


def read(path: str, offset: int, length: int) -> bytes:
    """Return part of a file, in base 64."""
    with open("/" + path, "rb") as file:
        file.seek(offset)
        return b2a_base64(file.read(length))


def write(path: str, encoded: bytes, first: bool, last: bool) -> None:
    """Write the next part of a file, given in base 64."""
    if first:
        _make_folders(path)
        if not _ON_CIRCUITPYTHON and _mode("/" + path):
            os.remove("/" + path)  # or littlefs would need room for both until it is closed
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


def _pins() -> dict[str, object]:
    board = __import__("board")
    # A Pico W's LED is on its radio chip, whose pins have a class of their own.
    found = ((name, getattr(board, name)) for name in dir(board))
    return {name: pin for name, pin in found if type(pin).__name__ in ("Pin", "CywPin")}


def _mode(path: str) -> int:
    try:
        return os.stat(path)[0]
    except OSError:
        return 0


def fingerprint(path: str) -> tuple[int, int] | None:
    """Return a file's length and CRC-32; None if absent, and a length of -1 for a folder."""
    mode = _mode("/" + path)
    if not mode:
        return None
    if mode & _IS_FOLDER:
        return -1, 0
    length = checksum = 0
    with open("/" + path, "rb") as file:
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
