"""A board's whole flash: the runtime, a filesystem that holds given files, and the save."""

from collections.abc import Mapping
from typing import BinaryIO

from firmware.circuitpython import checkpoint
from firmware.circuitpython.nvm_storage import STAMP_AT
from firmware.micropython import saving
from host_sim.bundle import manifest
from host_sim.flash.runtimes import RUNTIMES
from host_sim.support import outputs
from host_sim.support.errors import UserError
from host_sim.uf2 import blocks, fat, lfs, notices
from host_sim.uf2.blocks import ERASED
from host_sim.uf2.layouts import Layout
from host_sim.uf2.medium import FullError
from host_sim.uf2.recognition import LARGEST_FILE
from host_sim.uf2.runtime import Firmware

_SAVE_FOLDER = saving.FOLDER.lstrip("/")
_FIRST_NUMBER = b"\1\0\0"  # of a snapshot, as firmware/micropython/saving.py counts them


class NoRoomError(UserError):
    """The files are more than the board's drive holds."""


def _holds_the_game(file: BinaryIO) -> bool:
    """A runtime's own file is a UF2 too, so look for our list of files, which starts a page."""
    content = file.read(LARGEST_FILE)
    return content.startswith(blocks.START) and manifest.HEADING.encode() in content


GAME = outputs.Kind("a UF2 file of the game", _holds_the_game)


def uf2(firmware: Firmware, files: Mapping[str, bytes]) -> bytes:
    """Return a UF2 file of the runtime and these files. It leaves CircuitPython's nvm alone."""
    return blocks.encode(firmware.program, beside_runtime(firmware.runtime, firmware.layout, files))


def beside_runtime(runtime: str, layout: Layout, files: Mapping[str, bytes]) -> dict[int, bytes]:
    """Return the sectors that such a file adds, which hold the runtime's notices too."""
    return _disk_sectors(runtime, layout, {**files, notices.PATH: notices.of_runtime(runtime)})


def flash(firmware: Firmware, files: Mapping[str, bytes], save: bytes = b"") -> bytearray:
    """Return the flash of a blank board once it has these files, and the log `save` if given."""
    contents = bytearray(firmware.program.code.ljust(firmware.layout.flash_size, ERASED))
    if firmware.nvm_at:
        log = save[:STAMP_AT]
        contents[firmware.nvm_at : firmware.nvm_at + len(log)] = log
    elif save:
        files = {**files, f"{_SAVE_FOLDER}/snapshot": 2 * _FIRST_NUMBER + save}
    for at, sector in _disk_sectors(firmware.runtime, firmware.layout, files).items():
        contents[at : at + len(sector)] = sector
    return contents


def files(firmware: Firmware, contents: bytes | bytearray) -> dict[str, bytes]:
    """Return every file in a board's flash, by its path from the root."""
    read = fat.read if firmware.runtime == "circuitpython" else lfs.read
    return read(contents[firmware.disk_at : firmware.layout.flash_size])


def save_log(firmware: Firmware, contents: bytes | bytearray) -> bytes:
    """Return the log of a board that was not cut off in mid-write. It may end in erased bytes."""
    if firmware.nvm_at:
        return bytes(contents[firmware.nvm_at : firmware.nvm_at + STAMP_AT])
    found = files(firmware, contents)
    snapshot = found.get(f"{_SAVE_FOLDER}/snapshot", b"")
    size = len(_FIRST_NUMBER)
    pieces = (found[path] for path in sorted(found) if path.startswith(f"{_SAVE_FOLDER}/"))
    moves = (piece for piece in pieces if piece is not snapshot and piece[:size] == snapshot[:size])
    return snapshot[2 * size :] + b"".join(piece[size:] for piece in moves)


def _disk_sectors(runtime: str, layout: Layout, files: Mapping[str, bytes]) -> dict[int, bytes]:
    # Written first, the save's backup lies in one piece, and within one block of the FAT.
    first = checkpoint.PATH.lstrip("/")
    ordered = dict(sorted(files.items(), key=lambda file: (file[0] != first, file[0])))
    build = fat.build if runtime == "circuitpython" else lfs.build
    disk_at = layout.disk_at(runtime) or layout.flash_size
    size = layout.flash_size - disk_at
    try:
        medium = build(ordered, size)
    except FullError:
        raise NoRoomError(
            f"the game does not fit the {size // 1024} KB "
            f"that {RUNTIMES[runtime].title} has for files on {layout.name}"
        ) from None
    return {disk_at + at: sector for at, sector in medium.used_sectors().items()}
