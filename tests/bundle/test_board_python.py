"""Board code keeps to the Python that CircuitPython and MicroPython both have, in small modules."""

import ast
import re

import pytest

from host_sim.bundle import contents, sizes
from host_sim.bundle.contents import stripped
from tests import micropython
from tests.bundle import running

PORTABLE = {"array", "binascii", "errno", "gc", "io", "micropython", "os", "struct", "sys", "time"}
HARDWARE = {
    "circuitpython": {
        *("adafruit_displayio_ssd1306", "bitops", "board", "busdisplay", "busio", "digitalio"),
        *("displayio", "i2cdisplaybus", "keypad", "microcontroller", "pwmio", "storage"),
        *("supervisor", "traceback", "alarm"),
    },
    "micropython": {"machine", "rp2", "vfs"},
}
MISSING_METHODS = {
    *("bit_count", "bit_length", "capitalize", "casefold", "expandtabs", "isalnum", "ljust"),
    *("removeprefix", "removesuffix", "rjust", "swapcase", "translate", "zfill"),
}
# The stripper renames and folds variables, so these would not find them.
INTROSPECTION = {"eval", "exec", "globals", "locals", "vars"}


def faults(source, allowed):
    """Yield a line number and a reason for each thing that a board lacks."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import() | ast.ImportFrom():
                for alias in node.names:
                    module = getattr(node, "module", alias.name).partition(".")[0]
                    if module not in allowed:
                        yield node.lineno, f"import of {module}"
            case ast.AsyncFunctionDef():  # CircuitPython's bytecode for it is not MicroPython's
                yield node.lineno, "async"
            case ast.Slice(step=ast.expr()):
                yield node.lineno, "a stepped slice"
            case ast.List(items, ast.Load()) | ast.Tuple(items, ast.Load()) | ast.Set(items):
                if any(isinstance(item, ast.Starred) for item in items):
                    yield node.lineno, "unpacking in a literal"
            case ast.Call(ast.Attribute(attr=name)) if name in MISSING_METHODS:
                yield node.lineno, f"the method {name}"
            case ast.Call(ast.Name(name)) if name in INTROSPECTION:
                yield node.lineno, f"{name}()"
            case ast.Call(ast.Attribute(attr="startswith" | "endswith" as name), [ast.Tuple()]):
                yield node.lineno, f"{name} with a tuple"  # which CircuitPython 9 lacks
            case ast.Call(ast.Name("next"), [_, _]):
                yield node.lineno, "next with a default"
            case ast.Call(ast.Name("zip"), _, [_, *_]):
                yield node.lineno, "zip with a keyword"


@pytest.mark.parametrize("runtime", contents.RUNTIMES)
def test_board_code_uses_nothing_that_the_boards_lack(runtime):
    found = []
    for path, source in stripped(runtime).items():
        allowed = PORTABLE | {"core"} | {name.removesuffix(".py") for name in stripped(runtime)}
        if path.startswith("firmware/"):
            allowed |= {"boards", "firmware", *HARDWARE[runtime]}
            if not path.startswith(f"firmware/{runtime}/"):  # Shared code may try either runtime.
                allowed = allowed.union(*HARDWARE.values())
        found += [f"{path}:{line}: {reason}" for line, reason in faults(source, allowed)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    "line",
    [
        *("import itertools", "from typing import cast", "from random import shuffle", "a[::-1]"),
        *("next(a, None)", "async def f(): pass"),
        *("[*a]", "b = *a, 1", "a.zfill(2)", "a.ljust(2)", "locals()", "zip(a, b, strict=True)"),
    ],
)
def test_the_check_catches(line):
    assert list(faults(line, PORTABLE))


def test_the_core_reaches_attributes_only_in_ways_that_the_stripper_can_follow():
    for path, source in stripped("circuitpython").items():
        if not path.startswith(("firmware/", "core/modules.py", "core/start_up.py")):
            assert not re.search(r"attr\(|__dict__", source), path


@pytest.mark.parametrize("runtime", contents.RUNTIMES)
def test_no_module_passes_the_limit(runtime):
    lengths = sizes.module_sizes(runtime)
    assert {path: size for path, size in lengths.items() if size > sizes.MODULE_LIMIT} == {}


@pytest.mark.parametrize("runtime", contents.RUNTIMES)
def test_micropython_compiles_every_module(runtime, tmp_path):
    running.write(stripped(runtime), tmp_path)
    check = "import sys\nfor p in sys.argv[1:]: compile(open(p).read(), p, 'exec'); print(p)"
    compiled = micropython.run("-c", check, *stripped(runtime), folder=tmp_path)
    assert compiled.split() == list(stripped(runtime))
