"""Compiles stripped modules to .mpy files, which a board loads without running its compiler.

CircuitPython 9 and 10 and MicroPython share version 6 of the format, and mark their files apart
by the first byte. Their compilers differ over `async`, which the game does not use.
"""

import subprocess
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross

_FIRST_BYTE = {"circuitpython": b"C", "micropython": b"M"}


def compiled(modules: Mapping[str, str], runtime: str) -> dict[str, bytes]:
    """Return a .mpy file in place of each .py file."""
    files = {}
    for path, source in modules.items():
        stem = path.removesuffix(".py")
        files[f"{stem}.mpy"] = _FIRST_BYTE[runtime] + _compile(stem.replace("/", "."), source)[1:]
    return files


@cache
def _compile(name: str, source: str) -> bytes:
    """Tracebacks get the module's name for its file, since a board keeps that name anyway."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "module.py")
        path.write_bytes(source.encode())
        result = subprocess.run(
            [mpy_cross.mpy_cross, "-s", name, path], capture_output=True, text=True, check=False
        )
        if result.returncode:
            raise SyntaxError(f"a board cannot run {name}: {result.stderr}")
        return path.with_suffix(".mpy").read_bytes()
