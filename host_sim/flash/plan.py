"""Compares a bundle with what a board holds, and works out the least that must change."""

from dataclasses import dataclass
from pathlib import PurePosixPath

from host_sim.bundle import launcher, manifest
from host_sim.bundle.contents import BLANK_SAVE_FILES, Files
from host_sim.flash.disk import A_FOLDER, Disk, Fingerprint
from host_sim.support.errors import UserError

# The files that a runtime starts by itself. Any of them could run in the game's place.
STARTERS = ("boot.py", "boot.txt", "code.py", "code.txt", "main.py", "main.txt")
LONGEST_LAUNCHER = 1024


@dataclass(frozen=True)
class Plan:
    back_up: list[str]
    remove: list[str]
    copy: list[str]

    def __bool__(self) -> bool:
        return bool(self.back_up or self.remove or self.copy)


def make(files: Files, disk: Disk) -> Plan:
    """Plan the install without writing anything, and refuse one that cannot succeed."""
    folders = {str(parent) for path in files for parent in PurePosixPath(path).parents[:-1]}
    present = disk.fingerprints({*files, *folders, *STARTERS})
    for path in sorted(present.keys() & {*files, *folders}):
        if (present[path] == A_FOLDER) != (path in folders):
            raise UserError(f"{path} on the board is in the game's way: rename it, and try again")
    copy = [path for path in files if not _is_in_place(path, files[path], present.get(path))]

    ours = set()
    if manifest.PATH in copy and manifest.PATH in present:
        ours = manifest.decode(disk.read(manifest.PATH))
        present |= disk.fingerprints(ours - files.keys())
    back_up = []
    for name in STARTERS:
        length = present.get(name, A_FOLDER).length
        if 0 < length <= LONGEST_LAUNCHER and launcher.is_ours(disk.read(name)):
            ours.add(name)
        # An empty launcher is what a cut in mid-write leaves, and holds nothing to keep.
        elif length > 0 or (length == 0 and name not in files):
            back_up.append(name)
    remove = sorted(path for path in ours - files.keys() if present.get(path) != A_FOLDER)

    freed = [present[path].length for path in {*copy, *remove} - {*back_up} if path in present]
    _check_space(disk, [len(files[path]) for path in copy], freed)
    return Plan(back_up, remove, copy)


def _is_in_place(path: str, content: bytes, found: Fingerprint | None) -> bool:
    if path in BLANK_SAVE_FILES:  # Whatever it holds is the player's, unless it was cut short.
        return found is not None and found.length >= len(content)
    return found == Fingerprint.of(content)


def _check_space(disk: Disk, added: list[int], freed: list[int]) -> None:
    block, free = disk.space()

    def blocks(lengths: list[int]) -> int:
        return sum(-(-length // block) for length in lengths)

    short = blocks(added) - blocks(freed) - free
    if short > 0:
        # littlefs gives each small file 4 KB, so a Pico W is short of room even when empty.
        otherwise = ", or use CircuitPython" if disk.identity.runtime == "micropython" else ""
        raise UserError(
            f"the board's disk is too full: delete {-(-short * block // 1024)} KB of other files "
            f"from it{otherwise}"
        )
