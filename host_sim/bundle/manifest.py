"""The bundle's list of its own files, by which a later bundle knows what it may remove."""

import re
from collections.abc import Iterable

from host_sim.bundle import launcher

PATH = f"{launcher.FOLDER}/files.txt"
HEADING = "# The files of Third Beat. The next install replaces or removes them."
_INSIDE_OUR_FOLDER = re.compile(rf"{launcher.FOLDER}(/\w[\w.-]*)+", re.ASCII)


def encode(paths: Iterable[str]) -> bytes:
    """List the paths in our folder. The launcher is known by its checksum instead."""
    listed = sorted(filter(_INSIDE_OUR_FOLDER.fullmatch, {*paths, PATH}))
    return "\n".join([HEADING, *listed, ""]).encode()


def decode(content: bytes) -> set[str]:
    """The listed paths. A line that was cut short or leads out of our folder counts for nothing."""
    heading, *lines = content.decode("utf-8-sig", "replace").replace("\r\n", "\n").split("\n")
    if heading != HEADING:
        return set()
    return {PATH, *filter(_INSIDE_OUR_FOLDER.fullmatch, lines[:-1])}
