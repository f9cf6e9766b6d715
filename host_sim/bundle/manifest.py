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
_ENTRY = re.compile(
    rf"(?P<path>{_INSIDE_OUR_FOLDER.pattern})( (?P<length>\d{{1,9}}) \w+)?", re.ASCII
)


def encode(files: Mapping[str, bytes]) -> bytes:
    """List the files in our folder. The launcher is known by its checksum instead."""
    paths = sorted(filter(_INSIDE_OUR_FOLDER.fullmatch, files.keys() - {PATH}))
    listed = (f"{path} {len(files[path])} {zlib.crc32(files[path]):08x}" for path in paths)
    return "\n".join([HEADING, *listed, PATH, ""]).encode()


def lengths(content: bytes) -> dict[str, int]:
    """Each file's length. A list from an older release has none."""
    found = (_ENTRY.fullmatch(line) for line in _lines(content))
    return {entry["path"]: int(entry["length"]) for entry in found if entry and entry["length"]}


def decode(content: bytes) -> set[str]:
    """The listed paths. A line that was cut short or leads out of our folder counts for nothing."""
    lines = _lines(content)
    paths = {entry["path"] for entry in map(_ENTRY.fullmatch, lines) if entry}
    return paths | {PATH} if lines else paths


def _lines(content: bytes) -> list[str]:
    """The whole lines, heading included. With another heading the file is not ours."""
    *lines, _ = content.decode("utf-8-sig", "replace").replace("\r\n", "\n").split("\n")
    return lines if lines[:1] == [HEADING] else []
