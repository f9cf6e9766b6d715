"""What `thirdbeat uf2` does, for site/board.js. It runs there, on MicroPython."""

import struct

from host_sim.flash import runtimes
from host_sim.support.errors import UserError
from host_sim.uf2 import blocks, layouts, recognition

PLACE = "<I"  # in the flash, before each sector of a disk's file


def refusal_of_size(name: str, size: int) -> str:
    """Return why a file is not even to be read, or nothing."""
    try:
        recognition.check_size(size)
    except blocks.FormatError as error:
        return f"{name} {error}"
    return ""


def examine(name: str, board_id: str) -> tuple[str, str, bool]:
    """Return why runtime.uf2 will not do, or nothing; its runtime; and whether it needs source."""
    wanted = {layout.board_id: layout.name for layout in layouts.LAYOUTS}[board_id]
    try:
        found = recognition.identify(_read("runtime.uf2"))
        recognition.check_board(found, (board_id,), f"{wanted}, which you picked")
    except blocks.FormatError as error:
        return f"{name} {error}", "", False
    except UserError as error:
        return str(error), "", False
    return "", found.runtime, runtimes.is_too_new_for_bytecode(found.runtime, found.version)


def join() -> None:
    """Write game.uf2, from that file and the sectors in disk.bin."""
    disk, lead = _read("disk.bin"), struct.calcsize(PLACE)
    sectors = {
        struct.unpack_from(PLACE, disk, at)[0]: disk[at + lead : at + lead + blocks.SECTOR]
        for at in range(0, len(disk), lead + blocks.SECTOR)
    }
    with open("game.uf2", "wb") as file:
        file.write(blocks.encode(blocks.decode(_read("runtime.uf2")), sectors))


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()
