"""Scripts that move a save to or from a board through mpremote, and what their output means.

They run the game's own storage code on the board, so they are as safe against a cut as it is.
"""

from __future__ import annotations

from dataclasses import dataclass

from core.save import notice, remains, writer
from core.save.store import Save
from firmware.circuitpython import checkpoint, ring_storage
from host_sim.saves import save_file
from host_sim.support.errors import UserError

_PREAMBLE = """\
import binascii, sys
sys.path.insert(0, "/thirdbeat")
try:
    from core.save.store import Save
    from firmware.{runtime}.saving import open_storage
except ImportError:
    print("save: no game")
else:
    storage = open_storage()
    if not storage:
        print("save: no room")
    else:
"""

_EXPORT = """\
        for log, outdated in storage.copies():
            print("save: copy", int(outdated), binascii.hexlify(log).decode())
        print("save: done")
"""

_IMPORT = """\
        Save(storage)
        log = binascii.unhexlify("{log}")
        try:
            try:
                storage.replace(log)
            except OSError:
                # No backup can be made while the drive is shown, but the computer has both saves.
                list(storage.copies())  # passing over every copy gives them up
                storage.replace(log)
        except OSError:
            print("save: failed")
        else:
            stored = next(open_storage().copies())[0]
            print("save: done" if stored.startswith(log) else "save: failed")
"""

_CHECKPOINT = """\
        save = Save(storage)
        if not save.notice:
            save.compact()
"""

_FAILURES = {
    "save: no game": "Third Beat is not on this board: run `thirdbeat flash` first",
    "save: no room": "this board has too little nvm to keep a save",
    "save: failed": "the board could not store the save: its flash is full or worn out",
}


# The game writes to these, so they are put in place only where they are absent.
BACKUP_FILE = {checkpoint.PATH.lstrip("/"): b"\xff" * checkpoint.FILE_SIZE}
RING_FILE = {ring_storage.PATH.lstrip("/"): b"\xff" * ring_storage.FILE_SIZE}
SAVE_FILES = BACKUP_FILE | RING_FILE


class NoSaveError(UserError):
    """The board has never stored a move."""


@dataclass(frozen=True)
class Export:
    """A save from a board, and what to tell the user if it is not whole."""

    log: bytes
    warning: str


def export_script(runtime: str) -> str:
    """Return a script whose output `exported` reads. It changes nothing in the save."""
    return _PREAMBLE.format(runtime=runtime) + _EXPORT


def exported(output: str) -> Export:
    """Return the save that the board would play, or its very bytes if they cannot be read here."""
    confirm(output)
    lines = [line.split(" ") for line in output.splitlines() if line.startswith("save: copy")]
    copies = [(bytes.fromhex(log), outdated == "1") for _, _, outdated, log in lines]
    empty = writer.snapshot(Save().sections)
    used = [log for log, _ in copies if not remains.is_unused(log, empty)]
    outcome, snapshot = save_file.condense(copies)
    if outcome == notice.DAMAGED and not used:
        raise NoSaveError("the board has no save yet")
    log = used[0] if outcome in (notice.DAMAGED, notice.NEWER) else snapshot
    return Export(log, f"the board's save {save_file.PROBLEMS[outcome]}" if outcome else "")


def import_script(runtime: str, log: bytes) -> str:
    """Return a script that replaces the board's save, and whose output `confirm` reads."""
    return _PREAMBLE.format(runtime=runtime) + _IMPORT.format(log=log.hex())


def confirm(output: str) -> None:
    """Refuse the output of a script that did not finish its work."""
    lines = output.splitlines()
    for line in lines:
        if line in _FAILURES:
            raise UserError(_FAILURES[line])
    if "save: done" not in lines:
        raise UserError("the board stopped before the save was copied: try again")


def checkpoint_script() -> str:
    """Return a script that compacts a CircuitPython board's save, so that nvm holds it all."""
    return _PREAMBLE.format(runtime="circuitpython") + _CHECKPOINT


def starter_files(runtime: str) -> dict[str, bytes]:
    """Return the save's files that every board with this runtime gets."""
    return dict(BACKUP_FILE) if runtime == "circuitpython" else {}
