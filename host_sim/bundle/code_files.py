"""Turns a stripped program into the files of code that a runtime reads."""

import keyword

from host_sim.bundle import archive, bytecode
from host_sim.bundle.stripping import literals
from host_sim.bundle.stripping.stripper import Stripped

KEY = "modules.txt"  # from the short names in a traceback to the source
ALL_NAMES = "core.all_names"
_FOLDER_ON_PATH = {"circuitpython": "./", "micropython": "/~/"}


def loose(program: Stripped, runtime: str, as_source: bool = False) -> dict[str, bytes]:
    """A file for each module, by its path in our folder."""
    if as_source:
        return {path: text.encode() for path, text in program.files.items()}
    path = program.paged[ALL_NAMES] + ".py"
    mentions = (
        f"_.{name}" if name.isidentifier() and not keyword.iskeyword(name) else literals.spell(name)
        for name in sorted(lasting_names(program, runtime))
    )
    filled = f"lambda _:[{','.join(mentions)}]\n{program.files[path]}"
    files = bytecode.compiled(program.files, runtime)
    return files | bytecode.compiled({path: filled}, runtime, frees_strings=False)


def for_board(program: Stripped, runtime: str, as_source: bool = False) -> dict[str, bytes]:
    """The same with the key, and for MicroPython with the paged modules in one archive."""
    files = loose(program, runtime, as_source)
    if runtime == "micropython":
        # A save is read over USB without starting the firmware, which opens the archive.
        packed = {s for name, s in program.paged.items() if not name.startswith("core.save.")}
        paths = [path for path in files if path.partition(".")[0] in packed]
        files[archive.PATH] = archive.pack({path: files.pop(path) for path in paths})
    lines = (f"{short} {name.removeprefix('core.')}\n" for name, short in program.paged.items())
    return files | {KEY: "".join(lines).encode()}


def lasting_names(program: Stripped, runtime: str) -> set[str]:
    """All that the paged modules leave behind on a board: their names, strings and paths."""
    paged = {f"{short}.py": program.files[f"{short}.py"] for short in program.paged.values()}
    files = bytecode.compiled(paged, runtime)
    paths = {_FOLDER_ON_PATH[runtime] + path for path in files}
    return paths.union(*map(bytecode.names, files.values()))
