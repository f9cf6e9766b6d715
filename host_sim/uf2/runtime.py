"""Reads a runtime's UF2 file, and tells from the code itself what it is and where its files go."""

import re
import struct
from dataclasses import dataclass
from pathlib import Path

from host_sim.flash import identity
from host_sim.support.errors import UserError
from host_sim.uf2 import blocks, layouts
from host_sim.uf2.blocks import FLASH_ADDRESS, SECTOR, FormatError

LARGEST_FILE = 2 * blocks.LARGEST_FLASH + SECTOR

# CircuitPython is tried first, since as a fork it may mention MicroPython too.
_BANNERS = {
    "circuitpython": rb"Adafruit CircuitPython (\d{1,3})\.(\d{1,3})\.(\d{1,3})",
    "micropython": rb"MicroPython v(\d{1,3})\.(\d{1,3})\.(\d{1,3})",
}
_AFTER_BOARD_NAME = rb" with (?:rp|RP)2\d\d\d"
_LONGEST_BOARD_NAME = 60
_OTHER_WAY = "Or drag this file onto the board as it is, and run `thirdbeat flash`"
# The Pico SDK's binary_info_block_device_t: type 7, the maker's tag, a name, an address, a size.
_BLOCK_DEVICE = re.compile(rb"\x07\x00[CM]P(?=(.{12}))", re.DOTALL)


@dataclass(frozen=True)
class Firmware:
    """A runtime for a board that we know. Places are in bytes from the start of the flash."""

    runtime: str
    version: tuple[int, ...]
    layout: layouts.Layout
    disk_at: int
    program: blocks.Program

    @property
    def identity(self) -> identity.Identity:
        chip = self.layout.chip.lower()
        return identity.Identity(self.runtime, self.version, self.layout.board_id, chip)

    @property
    def disk_size(self) -> int:
        return self.layout.flash_size - self.disk_at

    @property
    def nvm_at(self) -> int | None:
        return self.disk_at - SECTOR if self.runtime == "circuitpython" else None


def read(path: Path) -> Firmware:
    """Identify a UF2 file, or refuse it in one line."""
    if not path.is_file():
        raise UserError(f"no firmware at {path}: give a CircuitPython or MicroPython UF2 file")
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise FormatError("is larger than any UF2 file for an RP2040 or RP2350")
        return _identify(blocks.decode(path.read_bytes()))
    except FormatError as error:
        raise UserError(f"{path} {error}") from None


def _identify(program: blocks.Program) -> Firmware:
    runtime, version = _banner(program.code)
    identity.check_runtime(runtime, version)
    title = identity.RUNTIMES[runtime].title
    names = _board_names(program.code)
    layout = next(filter(None, map(layouts.named, names)), None)
    disk_at = layout and layout.disk_at(runtime)
    if not (layout and disk_at):
        known = ", ".join(each.name for each in layouts.LAYOUTS if each.disk_at(runtime))
        board = names[0] if names else "a board"
        raise FormatError(
            f"is {title} for {board}, whose flash layout is unknown; known: {known}. {_OTHER_WAY}"
        )
    firmware = Firmware(runtime, version, layout, disk_at, program)
    if layout.chip != blocks.CHIPS[program.family] or not _declares_its_disk(firmware, title):
        raise FormatError(
            f"has an unknown flash layout: use the standard {title} for {layout.name}. "
            + _OTHER_WAY
        )
    if len(program.code) > (firmware.nvm_at or disk_at):
        raise FormatError(f"already holds files: give the plain {title} for {layout.name}")
    return firmware


def _banner(code: bytes) -> tuple[str, tuple[int, ...]]:
    for runtime, banner in _BANNERS.items():
        if found := re.search(banner, code):
            return runtime, tuple(map(int, found.groups()))
    raise FormatError("is not a release of CircuitPython or MicroPython")


def _board_names(code: bytes) -> list[str]:
    """The words before each "with RP2040" or the like, as in "...; Raspberry Pi Pico with"."""
    ends = (found.start() for found in re.finditer(_AFTER_BOARD_NAME, code))
    leads = (code[max(0, end - _LONGEST_BOARD_NAME) : end] for end in ends)
    return [re.split(rb"[^ -~]|; ", lead)[-1].decode() for lead in leads]


def _declares_its_disk(firmware: Firmware, title: str) -> bool:
    """Whether the record that picotool would show puts the files where our table has them."""
    code = firmware.program.code
    for record in _BLOCK_DEVICE.findall(code):
        name_address, address, size = struct.unpack("<3I", record)
        if code.startswith(title.encode() + b"\0", name_address - FLASH_ADDRESS):
            if firmware.runtime == "circuitpython":  # which asks the chip for its size at boot
                return bool(address == firmware.disk_at)
            return (address - FLASH_ADDRESS, size) == (firmware.disk_at, firmware.disk_size)
    return False
