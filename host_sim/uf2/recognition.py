"""Tells from a runtime's own code what it is and where its files go.

The site runs this, `blocks` and `layouts` on MicroPython, so they keep to what that has.
"""

import re
import struct

from host_sim.flash import runtimes
from host_sim.uf2 import blocks, layouts
from host_sim.uf2.blocks import FLASH_ADDRESS, SECTOR, FormatError

LARGEST_FILE = 2 * blocks.LARGEST_FLASH + SECTOR

# CircuitPython is tried first, since as a fork it may mention MicroPython too.
_BANNERS = (("circuitpython", b"Adafruit CircuitPython "), ("micropython", b"MicroPython v"))
_LONGEST_VERSION = len("100.100.100")
_AFTER_BOARD_NAME = (b" with rp2", b" with RP2")
_LONGEST_BOARD_NAME = 60
_OTHER_WAY = "Or drag this file onto the board as it is, and run `thirdbeat flash`"
# The Pico SDK's binary_info_block_device_t: type 7, the maker's tag, a name, an address, a size.
_BLOCK_DEVICES = (b"\x07\x00CP", b"\x07\x00MP")
_RECORD = "<4s3I"


class Found:
    """A runtime for a board that we know. Places are in bytes from the start of the flash."""

    def __init__(
        self,
        runtime: str,
        version: tuple[int, ...],
        layout: layouts.Layout,
        disk_at: int,
        program: blocks.Program,
    ) -> None:
        self.runtime = runtime
        self.version = version
        self.layout = layout
        self.disk_at = disk_at
        self.program = program
        self.disk_size = layout.flash_size - disk_at
        self.nvm_at = disk_at - SECTOR if runtime == "circuitpython" else None


def check_size(size: int) -> None:
    """Refuse a file before it is read."""
    if size > LARGEST_FILE:
        raise FormatError("is larger than any UF2 file for an RP2040 or RP2350")


def check_board(found: Found, board_ids: tuple[str, ...], wanted: str) -> None:
    """Refuse a runtime for none of the boards that are `wanted`."""
    layout = found.layout
    if layout.board_id not in board_ids:
        raise FormatError(f"is for {layout.name} ({layout.board_id}), not for {wanted}")


def identify(content: bytes) -> Found:
    """Read a UF2 file, or raise FormatError, or UserError for a runtime that is too old."""
    program = blocks.decode(content)
    runtime, version = _banner(program.code)
    runtimes.check(runtime, version)
    title = runtimes.RUNTIMES[runtime].title
    names = _board_names(program.code)
    named = [layout for layout in map(layouts.named, names) if layout]
    disk_at = named[0].disk_at(runtime) if named else None
    if not disk_at:
        known = ", ".join(each.name for each in layouts.LAYOUTS if each.disk_at(runtime))
        board = names[0] if names else "a board"
        raise FormatError(
            f"is {title} for {board}, whose flash layout is unknown; known: {known}. {_OTHER_WAY}"
        )
    layout = named[0]
    found = Found(runtime, version, layout, disk_at, program)
    if layout.chip != blocks.CHIPS[program.family] or not _declares_its_disk(found, title):
        standard = f"the standard {title} for {layout.name}"
        raise FormatError(f"has an unknown flash layout: use {standard}. {_OTHER_WAY}")
    if len(program.code) > (found.nvm_at or disk_at):
        raise FormatError(f"already holds files: give the plain {title} for {layout.name}")
    return found


def _places(code: bytes, marks: tuple[bytes, ...]) -> list[int]:
    places = []
    for mark in marks:
        at = code.find(mark)
        while at >= 0:
            places.append(at)
            at = code.find(mark, at + 1)
    return sorted(places)


def _banner(code: bytes) -> tuple[str, tuple[int, ...]]:
    for runtime, lead in _BANNERS:
        for at in _places(code, (lead,)):
            after = code[at + len(lead) : at + len(lead) + _LONGEST_VERSION]
            if found := re.match(rb"(\d+)\.(\d+)\.(\d+)", after):
                return runtime, tuple(int(found.group(part)) for part in (1, 2, 3))
    raise FormatError("is not a release of CircuitPython or MicroPython")


def _board_names(code: bytes) -> list[str]:
    """The words before each "with RP2040" or the like, as in "...; Raspberry Pi Pico with"."""
    names = []
    for end in _places(code, _AFTER_BOARD_NAME):
        start = end
        while start > max(0, end - _LONGEST_BOARD_NAME) and ord(" ") <= code[start - 1] <= ord("~"):
            start -= 1
        names.append(code[start:end].decode().split("; ")[-1])
    return names


def _declares_its_disk(found: Found, title: str) -> bool:
    """Whether the record that picotool would show puts the files where our table has them."""
    code, name = found.program.code, title.encode() + b"\0"
    for at in _places(code, _BLOCK_DEVICES):
        if at + struct.calcsize(_RECORD) <= len(code):
            _, name_address, address, size = struct.unpack_from(_RECORD, code, at)
            name_at = name_address - FLASH_ADDRESS
            if 0 <= name_at < len(code) and code[name_at : name_at + len(name)] == name:
                if found.runtime == "circuitpython":  # which asks the chip for its size at boot
                    return bool(address == found.disk_at)
                return (address - FLASH_ADDRESS, size) == (found.disk_at, found.disk_size)
    return False
