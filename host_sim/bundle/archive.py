"""Packs the paged modules into the one file that firmware/archive.py passes off as a FAT disk."""

import struct
from collections.abc import Mapping
from itertools import product
from string import ascii_lowercase

from firmware.archive import ENTRY_SIZE, FILE_SECTORS, MODULE, OFFSET_SIZE, SECTOR, SYSTEM_SECTORS
from host_sim.support.errors import UserError

_FILE_SIZE = FILE_SECTORS * SECTOR
_FIRST_CLUSTER = 2
_FIXED_DISK = 0xF8
_FOLDER_ENTRY_SIZE = 32


def pack(modules: Mapping[str, bytes], last_name: str) -> bytes:
    """Return the archive of files like `ab.mpy` or `ab.py`. It is asked for no later name."""
    [suffix] = {path.partition(".")[2] for path in modules}
    names = ["".join(letters) for letters in product(ascii_lowercase, repeat=2)]
    del names[names.index(last_name) + 1 :]
    start = SYSTEM_SECTORS * SECTOR + len(names) * ENTRY_SIZE
    index, data = bytearray(), bytearray()
    for name in names:
        content = modules.get(f"{name}.{suffix}", b"")
        if len(content) > _FILE_SIZE:
            raise UserError(f"module {name} is over {_FILE_SIZE} bytes: split it")
        index += (start + len(data) if content else 0).to_bytes(OFFSET_SIZE)
        index += len(content).to_bytes(ENTRY_SIZE - OFFSET_SIZE)
        data += content
    return _system_sectors(suffix) + index + data


def _system_sectors(suffix: str) -> bytes:
    """A FAT12 disk of one cluster, which is its one file."""
    geometry = struct.pack(
        "<HBHBHHBH",
        SECTOR,
        FILE_SECTORS,  # in a cluster
        1,  # sector before the FAT
        1,  # FAT
        SECTOR // _FOLDER_ENTRY_SIZE,  # entries in the root folder
        SYSTEM_SECTORS + FILE_SECTORS,
        _FIXED_DISK,
        1,  # sector in the FAT
    )
    boot = (b"\xeb\x3c\x90MSDOS5.0" + geometry).ljust(54, b"\0") + b"FAT12   "
    fat = bytes((_FIXED_DISK, 0xFF, 0xFF, 0xFF, 0x0F))  # two reserved entries, and an end of file
    name = f"{MODULE:8}{suffix:3}".upper().encode()
    folder = name.ljust(26, b"\0") + struct.pack("<HI", _FIRST_CLUSTER, _FILE_SIZE)
    sectors = boot.ljust(SECTOR - 2, b"\0") + b"\x55\xaa", fat, folder
    return b"".join(sector.ljust(SECTOR, b"\0") for sector in sectors)
