"""Moves a save between a board and a file, keeping a copy of whatever it replaces."""

import os
from itertools import count
from pathlib import Path

from host_sim.flash.board import Board
from host_sim.saves import save_file, transfer


def pull(board: Board, path: Path) -> None:
    """Copy the board's save into a file."""
    save = transfer.exported(_export(board))
    if path.is_file() and (replaced := path.read_bytes()) != save.log:
        print(f"Kept the earlier {path.name} as {keep(replaced, path)}.")
    save_file.write(path, save.log)
    if save.warning:
        print(f"Warning: {save.warning}.")
    print(f"Copied the board's save to {path}.")


def push(board: Board, log: bytes) -> None:
    """Replace the board's save with one that has been checked."""
    try:
        replaced = transfer.exported(_export(board)).log
    except transfer.NoSaveError:
        replaced = log
    if replaced != log:
        kept = keep(replaced, save_file.default_path().with_name("board.sav"))
        print(f"Kept the board's earlier save as {kept}.")
    transfer.confirm(board.link.run(transfer.import_script(board.identity.runtime, log)))
    print("Copied the save to the board.")


def _export(board: Board) -> str:
    return board.link.run(transfer.export_script(board.identity.runtime))


def keep(content: bytes, beside: Path) -> Path:
    """Store a copy under the first free name of `NAME.1`, `NAME.2` and so on."""
    paths = (beside.with_name(f"{beside.name}.{number}") for number in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    save_file.write(path, content)
    return path
