"""Compares a bundle with what a board holds, and works out the least that must change."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath

from firmware.micropython import saving
from host_sim.bundle import launcher, manifest
from host_sim.bundle.contents import Files
from host_sim.flash.disk import A_FOLDER, Disk, Fingerprint, companion
from host_sim.saves import transfer
from host_sim.support.errors import UserError

# The files that a runtime starts by itself. Any of them could run in the game's place.
STARTERS = ("boot.py", "boot.txt", "code.py", "code.txt", "main.py", "main.txt")
LONGEST_LAUNCHER = 1024

_ENTRY_BYTES = 96  # for a file's name in its folder
_LITTLEFS_LINKS = 8  # bytes of each block that lead to the blocks before it
_LITTLEFS_FOLDER = 2  # blocks


@dataclass(frozen=True)
class Plan:
    """`back_up` holds the user's files that would run in the game's place, or hide part of it."""

    back_up: list[str]
    remove: list[str]
    copy: list[str]

    def __bool__(self) -> bool:
        return bool(self.back_up or self.remove or self.copy)


class NoRoomError(UserError):
    """The game and its save do not fit."""


def make(files: Files, disk: Disk) -> Plan:
    """Plan the install without writing anything, and refuse one that cannot succeed."""
    folders = _folders(files)
    present = disk.fingerprints({*files, *folders, *STARTERS})
    for path in sorted(present.keys() & {*files, *folders}):
        if (present[path] == A_FOLDER) != (path in folders):
            raise _in_the_way(path)
    copy = [path for path in files if not _is_in_place(path, files[path], present.get(path))]

    ours = set()
    if manifest.PATH in copy and manifest.PATH in present:
        ours = manifest.decode(disk.read(manifest.PATH))
    listed = {path for folder in ("", *folders, *_folders(ours)) for path in disk.listing(folder)}
    hiding = listed & _hiders(files)
    ours |= listed & {companion(path) for path in (*files, *folders, *ours, *_folders(ours))}
    present |= disk.fingerprints((ours | hiding) - files.keys())

    back_up = []
    for name in STARTERS:
        length = present.get(name, A_FOLDER).length
        if 0 < length <= LONGEST_LAUNCHER and launcher.is_ours(disk.read(name)):
            ours.add(name)
        # An empty launcher is what a cut in mid-write leaves, and holds nothing to keep.
        elif length > 0 or (length == 0 and name not in files):
            back_up.append(name)
    for path in sorted(hiding - ours - _folders(ours)):
        if present[path] == A_FOLDER:
            raise _in_the_way(path)
        back_up.append(path)
    remove = sorted(path for path in ours - files.keys() if present.get(path) != A_FOLDER)

    freed = [present[path].length for path in {*copy, *remove} - {*back_up} if path in present]
    new_folders = len(folders - present.keys()) + bool(back_up)
    _check_space(disk, [len(files[path]) for path in copy], freed, new_folders)
    return Plan(back_up, remove, copy)


def _folders(paths: Iterable[str]) -> set[str]:
    return {str(parent) for path in paths for parent in PurePosixPath(path).parents[:-1]}


def _hiders(files: Collection[str]) -> set[str]:
    """What an import would find before one of our modules: a folder, and then source."""
    stems = (path.removesuffix(".mpy") for path in files if path.endswith(".mpy"))
    return {stem + ending for stem in stems for ending in ("", ".py")}


def _in_the_way(path: str) -> UserError:
    return UserError(f"{path} on the board is in the game's way: rename it, and try again")


def _is_in_place(path: str, content: bytes, found: Fingerprint | None) -> bool:
    if path in transfer.SAVE_FILES:  # Whatever it holds is the player's, unless it was cut short.
        return found is not None and found.length >= len(content)
    return found == Fingerprint.of(content)


def _check_space(disk: Disk, added: list[int], freed: list[int], new_folders: int) -> None:
    block, total, free = disk.space()
    on_littlefs = disk.identity.runtime == "micropython"
    usable = block - _LITTLEFS_LINKS * on_littlefs

    def blocks(lengths: Iterable[int]) -> int:
        return sum(-(-length // usable) for length in lengths)

    needed = blocks(added) - blocks(freed)
    folder_blocks = new_folders + max(0, len(added) - len(freed)) * _ENTRY_BYTES // block
    if on_littlefs:
        needed += _LITTLEFS_FOLDER * folder_blocks + _blocks_for_the_save(disk)
    else:
        needed += folder_blocks

    def kilobytes(count: int) -> int:
        return -(-count * block // 1024)

    if needed > total:
        raise NoRoomError(
            f"the game and its save need {kilobytes(needed)} KB, and the board's whole disk has "
            f"{kilobytes(total)}: use a board with more flash"
        )
    if needed > free:
        raise NoRoomError(
            f"the board's disk is too full for the game and its save: "
            f"delete {kilobytes(needed - free)} KB of other files from it"
        )


def _blocks_for_the_save(disk: Disk) -> int:
    """How many more blocks MicroPython's save will take: its folders, a snapshot and its draft."""
    folder = saving.FOLDER.lstrip("/")
    folders = [folder, *(f"{folder}/{index}" for index in range(saving.PIECES))]
    return _LITTLEFS_FOLDER * (len(folders) - len(disk.fingerprints(folders))) + 2
