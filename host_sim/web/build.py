"""Gathers the page, the runtime and the bundle into a folder that any static host can serve."""

import os
from pathlib import Path

from host_sim import packing
from host_sim.bundle import bytecode, code_files, contents
from host_sim.dive.catalogue import dives
from host_sim.saves import save_file
from host_sim.support import conda, files, npm
from host_sim.support.errors import UserError
from host_sim.web import authorship

PAGE = Path(__file__).with_name("site")
# This build's own `os` has no urandom.
_OS = b"import page\ndef urandom(count): return bytes.fromhex(page.urandom(count))"


def site() -> dict[str, bytes]:
    """Return every file of the site by its name."""
    # Downloads come first, so that a missing network is told at once.
    runtime = npm.folder(npm.MICROPYTHON) / "micropython.mjs"
    licence = conda.licence("micropython")  # npm's package has none
    program = contents.game("browser")
    game = code_files.loose(program, "micropython", not bytecode.available())
    game[code_files.KEY] = code_files.for_board(program, "micropython", True)[code_files.KEY]
    game["assets.bin"] = packing.pack()
    game["os.py"] = _OS
    wasm = runtime.with_suffix(".wasm").read_bytes()
    index = {
        "files": [[path, len(content)] for path, content in game.items()],
        "bytes": len(wasm) + sum(map(len, game.values())),
        "dives": len(dives()),
        "saveLimit": save_file.SIZE_LIMIT,
        "saveFaults": save_file.PROBLEMS,
    }
    others = {
        **{path.name: path.read_bytes() for path in PAGE.glob("[!.]*")},
        authorship.BUNDLE: b"".join(game.values()),
        "micropython.js": runtime.read_bytes(),  # some hosts know no type for .mjs
        "micropython.wasm": wasm,
        "micropython-licence.txt": licence,
    }
    # Last, so that a run which is cut short leaves the digests of the files that it did not reach.
    return others | {authorship.INDEX: authorship.signed(index, others)}


def write(folder: Path) -> None:
    """Bring the site in a folder up to date, replacing only files that are as it wrote them."""
    if folder.exists() and not folder.is_dir():
        raise UserError(f"--out: {folder} is not a folder")
    due = {name: content for name, content in site().items() if not _holds(folder / name, content)}
    ours = authorship.untouched(folder)
    if others := [name for name in due if name not in ours and os.path.lexists(folder / name)]:
        raise UserError(
            f"{folder / others[0]} is in the way, since it is not as `web` wrote it:"
            f" move {', '.join(others)}, or choose another folder"
        )
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in due.items():
        with files.writing(folder / name) as file:
            file.write(content)


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content
