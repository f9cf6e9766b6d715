"""The bundle's list of its own files, by which a later bundle knows what it may remove.

Each but the list itself, which comes last, has its length and CRC-32 for firmware/inspection.py.
"""

import re
import zlib
from collections.abc import Mapping

from host_sim.bundle import launcher

PATH = f"{launcher.FOLDER}/files.txt"
HEADING = "# The files of Third Beat. The next install replaces or removes them."
_INSIDE_OUR_FOLDER = re.compile(rf"{launcher.FOLDER}(/\w[\w.-]*)+", re.ASCII)
_SUMS = re.compile(r" \d+ [0-9a-f]{8}$")


def encode(files: Mapping[str, bytes]) -> bytes:
    """List the files in our folder. The launcher is known by its checksum instead."""
    paths = sorted(filter(_INSIDE_OUR_FOLDER.fullmatch, files.keys() - {PATH}))
    listed = (f"{path} {len(files[path])} {zlib.crc32(files[path]):08x}" for path in paths)
    return "\n".join([HEADING, *listed, PATH, ""]).encode()


def decode(content: bytes) -> set[str]:
    """The listed paths. A line that was cut short or leads out of our folder counts for nothing."""
    heading, *lines = content.decode("utf-8-sig", "replace").replace("\r\n", "\n").split("\n")
    if heading != HEADING:
        return set()
    paths = (_SUMS.sub("", line) for line in lines[:-1])
    return {PATH, *filter(_INSIDE_OUR_FOLDER.fullmatch, paths)}
