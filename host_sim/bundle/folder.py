"""Writes a bundle into a folder, touching nothing there that an earlier bundle did not write."""

from pathlib import Path

from host_sim.bundle import launcher, manifest
from host_sim.bundle.contents import BLANK_SAVE_FILES, Files
from host_sim.support import outputs
from host_sim.support.errors import UserError


def write(files: Files, folder: Path) -> None:
    """Replace the folder's earlier bundle, if any. A file in the way stops it before any write."""
    ours = _earlier_bundle(folder)
    theirs = {*BLANK_SAVE_FILES, launcher.SAFE_MODE} - ours
    in_use = {path for path in theirs if (folder / path).exists()}
    files = {path: content for path, content in files.items() if path not in in_use}
    for path in files.keys() | ours:
        _check_way(folder, path, ours)
    for path in ours - files.keys():
        remove(folder, path)
    # Listing the new files first lets a rerun recognise whatever an interrupted run left.
    for path in sorted(files, key=lambda path: path != manifest.PATH):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(files[path])


def spare(profile: Path | None, flag: str, files: Files, folder: Path) -> None:
    """Refuse to write a bundle over the profile from which it is made."""
    for path in files.keys() | _earlier_bundle(folder) if profile else ():
        outputs.check_distinct(folder / path, flag, profile)


def remove(folder: Path, path: str) -> None:
    """Remove a file, and the folders below `folder` that it leaves empty."""
    (folder / path).unlink(missing_ok=True)
    for parent in Path(path).parents[:-1]:
        if (folder / parent).is_dir() and not any((folder / parent).iterdir()):
            (folder / parent).rmdir()


def _earlier_bundle(folder: Path) -> set[str]:
    def content(path: str) -> bytes:
        return (folder / path).read_bytes() if (folder / path).is_file() else b""

    starters = (*launcher.NAMES.values(), launcher.BOOT, launcher.SAFE_MODE)
    launchers = {name for name in starters if launcher.is_ours(content(name))}
    blanks = {path for path, blank in BLANK_SAVE_FILES.items() if content(path) == blank}
    return launchers | blanks | manifest.decode(content(manifest.PATH))


def _check_way(folder: Path, path: str, ours: set[str]) -> None:
    target = folder / path
    parents = [folder / parent for parent in Path(path).parents[:-1]]
    obstacles = [each for each in (*parents, target) if each.is_symlink()]
    obstacles += [each for each in (folder, *parents) if each.exists() and not each.is_dir()]
    if target.is_dir() or (target.exists() and path not in ours):
        obstacles.append(target)
    if obstacles:
        raise UserError(
            f"{obstacles[0]} is in the way, and is no part of an earlier bundle: "
            "move it, or choose another folder"
        )
