"""The game, as the page runs it."""

from core.descent.layout import DEPTHS
from host_sim import packing
from host_sim.bundle import bytecode, code_files, contents
from host_sim.dive.catalogue import dives
from host_sim.saves import save_file
from host_sim.web import programs

# This build's own `os` has no urandom.
_OS = b"import page\ndef urandom(count): return bytes.fromhex(page.urandom(count))"


def files(wasm: bytes) -> dict[str, bytes]:
    program = contents.game("browser")
    game = code_files.loose(program, "micropython", not bytecode.available())
    game[code_files.KEY] = code_files.for_board(program, "micropython", True)[code_files.KEY]
    game["assets.bin"] = packing.pack()
    game["os.py"] = _OS
    return programs.packed(
        "thirdbeat",
        game,
        wasm,
        dives=len(dives()),
        depths=DEPTHS,
        saveLimit=save_file.SIZE_LIMIT,
        saveFaults=save_file.PROBLEMS,
    )
