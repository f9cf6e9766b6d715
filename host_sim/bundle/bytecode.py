"""Compiles stripped modules to .mpy files, which a board loads without running its compiler.

CircuitPython 9 and 10 and MicroPython share version 6 of the format, and mark their files apart
by the first byte. Their compilers differ over `async`, which the game does not use.
"""

import ast
import re
import subprocess
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from core.modules import NAME_SIZE
from host_sim.support.errors import UserError

_FIRST_BYTE = {"circuitpython": b"C", "micropython": b"M"}
_HEADER_SIZE = 4
# The compiler makes a name of any string of up to 10 bytes, and a board never frees a name. So
# strings are compiled with padding, which is then cut out of the file's table of constants.
_PADDING = "~" * 10
_STRING = re.compile(r"""(b?)('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")""")
_NAME = re.compile(f"[a-z]{{{NAME_SIZE}}}")  # of a module, which is kept anyway
_LONGEST_PADDED = 40  # characters of source, so that a length always fits in one byte
_STRING_TAG = 5


def available() -> bool:
    """Whether the compiler is installed. There is no build of it for some computers."""
    return find_spec("mpy_cross") is not None


def compiled(
    modules: Mapping[str, str], runtime: str, frees_strings: bool = True
) -> dict[str, bytes]:
    """Return a .mpy file in place of each .py file."""
    if not available():
        raise UserError("mpy-cross is not installed, so there is no bytecode: use --source")
    files = {}
    for path, source in modules.items():
        stem = path.removesuffix(".py")
        is_paged = frees_strings and len(stem) == NAME_SIZE
        content = (
            _compile_padded(stem, source) if is_paged else _compile(stem.replace("/", "."), source)
        )
        files[f"{stem}.mpy"] = _FIRST_BYTE[runtime] + content[1:]
    return files


def names(content: bytes) -> Iterator[str]:
    """Yield the names and short strings that a board keeps for good once it has loaded a file."""
    file = BytesIO(content[_HEADER_SIZE:])

    def number() -> int:
        value = 0
        while (byte := file.read(1)[0]) & 0x80:
            value = (value | byte & 0x7F) << 7
        return value | byte

    count, _ = number(), number()
    for _ in range(count):
        length, is_built_in = divmod(number(), 2)
        if not is_built_in:
            yield file.read(length + 1)[:-1].decode()


@cache
def _compile_padded(name: str, source: str) -> bytes:
    """Refuses a source whose own text could be taken for the padding."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Constant(str() | bytes() as text) if _PADDING in ascii(text):
                raise UserError(f"line {node.lineno}: a bundle cannot hold {text!r}")
    return _unpad(_compile(name, _pad(source)))


def _pad(source: str) -> str:
    def padded(match: re.Match[str]) -> str:
        is_bytes, quoted = match.groups()
        if is_bytes or _NAME.fullmatch(quoted[1:-1]) or not 1 < len(quoted) - 2 <= _LONGEST_PADDED:
            return match[0]
        return quoted[:-1] + _PADDING + quoted[-1]

    return _STRING.sub(padded, source)


def _unpad(content: bytes) -> bytes:
    """A string in the table is a tag, its length, its bytes and a zero."""
    *parts, rest = content.split(_PADDING.encode() + b"\0")
    for number, part in enumerate(parts):
        size = next(
            size
            for size in range(len(part) - 1)
            if part[len(part) - size - 2 :].startswith(bytes((_STRING_TAG, size + len(_PADDING))))
        )
        text = part[len(part) - size :]
        parts[number] = part[: -size - 1] + bytes((size,)) + text + b"\0"
    return b"".join([*parts, rest])


@cache
def _compile(name: str, source: str) -> bytes:
    """Tracebacks get the module's name for its file, since a board keeps that name anyway."""
    import mpy_cross

    with TemporaryDirectory() as folder:
        path = Path(folder, "module.py")
        path.write_bytes(source.encode())
        result = subprocess.run(
            [mpy_cross.mpy_cross, "-s", name, path], capture_output=True, text=True, check=False
        )
        if result.returncode:
            raise SyntaxError(f"a board cannot run {name}: {result.stderr}")
        return path.with_suffix(".mpy").read_bytes()
