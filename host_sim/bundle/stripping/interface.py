"""The names that must survive stripping, because something outside the game uses them."""

import ast
import io
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from types import GeneratorType

# The game's own packages. Any other module keeps its public names, for callers that we cannot see.
GAME = ("core/", "firmware/")
# These also handle the runtime's objects, whose attributes look just like the game's.
TOUCHES_HARDWARE = ("firmware/",)
# What the launcher and host_sim/saves/transfer.py send to a board, unstripped.
ENTRY_POINTS = {
    "insist",
    "main",
    "power_on",
    "step",
    "Save",
    "open_storage",
    "compact",
    "copies",
    "notice",
    "replace",
}
# What paged modules take from core/modules.py.
PAGER = {"shelf"}
# These ship under their own names, and stay loaded. The rest of core is paged.
RESIDENT = {
    *("core.assets", "core.gfx.canvas", "core.gfx.font", "core.modules"),
    *("core.save.store", "core.stage", "core.start_up"),
}
# These have state, so once loaded they stay. No other paged module may have any.
STATEFUL = {"core.survival.state.columns"}
# What these make is never changed, so a module may make it again.
MAKE_CONSTANTS = {
    *("builtins.bytes", "builtins.range", "builtins.tuple"),
    *(f"core.survival.state.fields.{kind}" for kind in ("Byte", "Word", "Flags")),
}
# What a runtime calls on firmware/archive.py, as on any disk.
DISK = {"readblocks", "ioctl"}
# The benchmark runs these beside an installed bundle.
PROBES = Path(__file__).resolve().parents[2] / "bench" / "probes"
BUILT_IN_TYPES = (
    *(bytearray, bytes, dict, int, list, memoryview, property, range, set, slice, str, tuple),
    *(io.BufferedRandom, OSError, StopIteration, GeneratorType),
)


@cache
def fixed_names() -> frozenset[str]:
    """The names that are kept in every program."""
    built_in = {name for kind in BUILT_IN_TYPES for name in dir(kind)}
    probes = (ast.parse(path.read_text(encoding="utf-8")) for path in PROBES.glob("*.py"))
    used = (public_names(ast.walk(probe)) for probe in probes)
    return frozenset(ENTRY_POINTS.union(PAGER, DISK, built_in, *used))


def is_exception(definition: ast.ClassDef) -> bool:
    """Whether a class keeps its name, for the crash screen to print."""
    return any(ast.unparse(base).endswith(("Error", "Exception")) for base in definition.bases)


def public_names(nodes: Iterable[ast.AST]) -> set[str]:
    """The public attributes, imports, functions and classes among these nodes."""
    names = set()
    for node in nodes:
        match node:
            case (
                ast.Attribute(attr=name)
                | ast.alias(name)
                | ast.FunctionDef(name)
                | ast.ClassDef(name)
            ):
                names.add(name)
    return {name for name in names if not name.startswith("_")}
