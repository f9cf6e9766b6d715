"""Turns a stripped program into the files of code that a runtime reads."""

import keyword
from collections.abc import Mapping

from firmware.archive import PATH
from host_sim.bundle import archive, bytecode
from host_sim.bundle.stripping import literals
from host_sim.bundle.stripping.stripper import Stripped

KEY = "modules.txt"  # from the short names in a traceback to the source
_ALL_NAMES = "core.all_names"
_ALWAYS_SOURCE = "firmware/inspection.py"


def loose(program: Stripped, runtime: str, as_source: bool = False) -> dict[str, bytes]:
    """A file for each module, by its path in our folder."""
    if as_source:
        return {path: text.encode() for path, text in program.files.items()}
    files = bytecode.compiled(program.files, runtime)
    names = {
        name for short in program.paged.values() for name in bytecode.names(files[f"{short}.mpy"])
    }
    mentions = (
        f"_.{name}" if name.isidentifier() and not keyword.iskeyword(name) else literals.spell(name)
        for name in sorted(names)
    )
    path = program.paged[_ALL_NAMES] + ".py"
    filled = f"lambda _:[{','.join(mentions)}]\n{program.files[path]}"
    return files | bytecode.compiled({path: filled}, runtime, frees_strings=False)


def for_board(program: Stripped, runtime: str, as_source: bool = False) -> dict[str, bytes]:
    """The same with the paged modules in one archive, and with the key to their names."""
    files = loose(program, runtime, as_source)
    if files.pop(_ALWAYS_SOURCE.replace(".py", ".mpy"), None):
        files[_ALWAYS_SOURCE] = program.files[_ALWAYS_SOURCE].encode()
    # A save is read over USB without starting the firmware, which mounts the archive.
    packed = {short for name, short in program.paged.items() if not name.startswith("core.save.")}
    paths = [path for path in files if path.partition(".")[0] in packed]
    files[PATH] = archive.pack(
        {path: files.pop(path) for path in paths}, max(program.paged.values())
    )
    return files | {KEY: _key(program.paged).encode()}


def _key(paged: Mapping[str, str]) -> str:
    """A line for each folder, and under it one for each module: its short name, and its own."""
    lines, folder = [], None
    for parts, short in sorted((name.rpartition("."), short) for name, short in paged.items()):
        if parts[0] != folder:
            folder = parts[0]
            lines.append(folder.replace(".", "/") + "\n")
        lines.append(f"{short} {parts[2]}\n")
    return "".join(lines)
