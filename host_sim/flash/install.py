"""Puts a bundle on a board, in an order that a second run can pick up from any point."""

import sys
from itertools import count
from pathlib import PurePosixPath

from tqdm import tqdm

from host_sim.bundle import launcher, manifest
from host_sim.bundle.contents import Files
from host_sim.flash import plan, saves
from host_sim.flash.disk import Disk, Fingerprint
from host_sim.saves import save_file
from host_sim.support.errors import UserError

BACKUP_FOLDER = "thirdbeat-backup"


def install(files: Files, disk: Disk) -> None:
    """Bring the board up to date, and report what changed."""
    changes = plan.make(files, disk)
    if not changes:
        print(f"All {len(files)} files are up to date.")
        return
    if disk.claim():
        # Ejecting flushes the computer's pending writes, which may include a user's code.py.
        changes = plan.make(files, disk)
    starter = launcher.NAMES[disk.identity.runtime]
    if disk.fingerprints([starter]).get(starter) != Fingerprint.of(launcher.placeholder()):
        disk.shelter_save()  # which half a game must not be asked to do

    for name in changes.back_up:
        if name in plan.STARTERS:
            _back_up_program(name, disk)
    if hiding := [path for path in changes.back_up if path not in plan.STARTERS]:
        for path in hiding:
            disk.move(path, _free_backup_path(path, disk))
        others = f" and {len(hiding) - 1} more" if hiding[1:] else ""
        print(f"Moved {hiding[0]}{others}, which hid the game's own, into {BACKUP_FOLDER}.")
    disk.write(starter, launcher.placeholder(), lambda length: None)
    for path in changes.remove:
        disk.remove(path)
    # The manifest goes before the files that it lists, so that none is ever left unclaimed.
    body = sorted({*changes.copy} - {starter}, key=lambda path: (path != manifest.PATH, path))
    with tqdm(
        desc="Copying",
        total=sum(len(files[path]) for path in (*body, starter)),
        unit="B",
        unit_scale=True,
        file=sys.stdout,
        mininterval=0.1 if sys.stdout.isatty() else 5,
    ) as bar:
        for paths in (body, [starter]):
            for path in paths:
                disk.write(path, files[path], bar.update)
            _verify(files, paths, disk)
    print(
        f"Copied and checked {len(changes.copy)} of {len(files)} files, "
        f"and removed {len(changes.remove)}."
    )


def _back_up_program(name: str, disk: Disk) -> None:
    # A power cut in mid-install can make CircuitPython format its drive, backups and all.
    copy = saves.keep(disk.read(name), save_file.default_path().with_name(name))
    backup = _free_backup_path(name, disk)
    disk.move(name, backup)
    print(f"Moved your {name} to {backup} on the board, and copied it to {copy}.")


def _verify(files: Files, paths: list[str], disk: Disk) -> None:
    disk.sync()
    written = disk.fingerprints(paths)
    for path in paths:
        if written.get(path) != Fingerprint.of(files[path]):
            raise UserError(
                f"{path} was damaged on its way to the board: run this again, "
                "with another cable if it keeps happening"
            )


def _free_backup_path(name: str, disk: Disk) -> str:
    first = PurePosixPath(BACKUP_FOLDER, name)
    paths = (first if n == 1 else first.with_stem(f"{first.stem}-{n}") for n in count(1))
    return next(path for path in map(str, paths) if not disk.fingerprints([path]))
