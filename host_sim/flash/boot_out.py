"""Reads boot_out.txt, in which CircuitPython describes the board at the top of its drive."""

import re
from dataclasses import dataclass
from pathlib import Path

NAME = "boot_out.txt"


@dataclass(frozen=True)
class BootOut:
    version: tuple[int, ...]
    board_id: str
    serial_number: str
    machine: str


def read(drive: Path) -> BootOut | None:
    """Return None if `drive` is not a CircuitPython drive that we may read."""
    try:
        text = (drive / NAME).read_text(encoding="utf-8-sig", errors="replace")
    except OSError:
        return None

    def field(pattern: str) -> str:
        found = re.search(pattern, text)
        return found[1] if found else ""

    version = field(r"CircuitPython (\d+\.\d+\.\d+)")
    if not version:
        return None
    numbers = tuple(map(int, version.split(".")))
    return BootOut(
        numbers, field(r"Board ID: *(\S+)"), field(r"UID: *(\w+)"), field(r"; (.* with .*)")
    )
