"""Lets the game start only if no file of it is missing or cut short.

It runs before any bytecode is read, since a runtime hangs on bytecode that is cut short. For the
same reason it goes to a board as source, so it is kept small.
"""

from __future__ import annotations

import os
import sys
from typing import Final

DAMAGED: Final = "files are damaged. Flash the game again. Your save is safe."
_MANIFEST: Final = "files.txt"


def listed() -> list[list[str]]:
    """Return each file's path, length and CRC-32. The list ends with its own name, alone."""
    with open(_MANIFEST) as manifest:
        return [line.partition("/")[2].split() for line in manifest][1:]


def _cut_short() -> list[str]:
    try:
        files = listed()
    except (OSError, ValueError):
        files = []
    if files[-1:] != [[_MANIFEST]]:
        return [_MANIFEST]
    # An owner may have edited source. If it is cut short instead, it fails without a hang.
    code = [file for file in files[:-1] if file[0][-4:] in (".mpy", ".bin")]
    return [path for path, length, _ in code if _length(path) != int(length)]


def _length(path: str) -> int:
    try:
        return os.stat(path)[6]
    except OSError:
        return -1


def insist(profile: str) -> None:
    """Return only if all is well."""
    if paths := _cut_short():
        print("Third Beat:", DAMAGED, paths[0])
        for path in paths:
            sys.modules[path.partition(".")[0].replace("/", ".")] = sys  # which will not do
        __import__("firmware.damage").damage.announce(profile)
