"""Gathers the page, the runtime and the bundle into a folder that any static host can serve."""

import json
from pathlib import Path

from host_sim import packing
from host_sim.bundle import bytecode, code_files, contents
from host_sim.dive.catalogue import dives
from host_sim.saves import save_file
from host_sim.support import conda, files, node
from host_sim.support.errors import UserError

PAGE = Path(__file__).with_name("site")
INDEX = "thirdbeat.json"  # also marks a folder as ours
# This build's own `os` has no urandom.
_OS = b"import page\ndef urandom(count): return bytes.fromhex(page.urandom(count))"


def site() -> dict[str, bytes]:
    """Return every file of the site by its name."""
    game = code_files.loose(contents.game("browser"), "micropython", not bytecode.available())
    game["assets.bin"] = packing.pack()
    game["os.py"] = _OS
    runtime = node.micropython()
    wasm = runtime.with_suffix(".wasm").read_bytes()
    index = {
        "files": [[path, len(content)] for path, content in game.items()],
        "bytes": len(wasm) + sum(map(len, game.values())),
        "dives": len(dives()),
        "saveLimit": save_file.SIZE_LIMIT,
        "saveFaults": save_file.PROBLEMS,
    }
    return {
        INDEX: json.dumps(index).encode(),
        **{path.name: path.read_bytes() for path in PAGE.glob("[!.]*")},
        "thirdbeat.bin": b"".join(game.values()),
        "micropython.js": runtime.read_bytes(),  # some hosts know no type for .mjs
        "micropython.wasm": wasm,
        "micropython-licence.txt": conda.licence("micropython"),  # npm's package has none
    }


def write(folder: Path) -> None:
    """Replace the site in a folder. Other files stay, and one that is in the way stops it."""
    if folder.exists() and not folder.is_dir():
        raise UserError(f"--out: {folder} is not a folder")
    made = site()
    if not (folder / INDEX).exists():
        for path in filter(Path.exists, (folder / name for name in made)):
            raise UserError(f"{path} is in the way: move it, or choose another folder")
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in made.items():
        with files.writing(folder / name) as file:
            file.write(content)
