"""Packs the paged modules into the one file that firmware/micropython/shortcut.py reads.

littlefs gives every file whole blocks of 4 KB, which is four times the size of most modules.
"""

import struct
from collections.abc import Mapping

from core.modules import NAME_SIZE

PATH = "code.bin"
ENTRY = struct.Struct("<II")  # the offset and length of a module


def pack(modules: Mapping[str, bytes]) -> bytes:
    """Return a line of the files' suffix and names, an entry for each, and then their contents."""
    [suffix] = {path[NAME_SIZE:] for path in modules}
    heading = f"{suffix}{''.join(' ' + path[:NAME_SIZE] for path in modules)}\n".encode()
    offset = len(heading) + ENTRY.size * len(modules)
    entries = b""
    for content in modules.values():
        entries += ENTRY.pack(offset, len(content))
        offset += len(content)
    return heading + entries + b"".join(modules.values())
