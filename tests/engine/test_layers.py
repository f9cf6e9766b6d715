"""Imports point one way."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SCREENS = ("core.scenes", "core.ui", "core.gfx", "core.stage", "core.buttons")
GAMES = ("core.dive", "core.survival", "core.scenes")
FORBIDDEN = {
    "core": ("firmware", "boards", "host_sim", "time"),
    "core/dive": (*SCREENS, "core.survival"),
    "core/survival": (*SCREENS, "core.dive"),
    "core/save": (*SCREENS, *GAMES),
    "core/gfx": GAMES,
    "core/ui": GAMES,
    "firmware": ("host_sim", *GAMES),
    "host_sim": ("tests",),
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize(("folder", "above"), FORBIDDEN.items())
def test_a_layer_imports_nothing_above_it(folder, above):
    paths = list((ROOT / folder).rglob("*.py"))
    assert paths
    prefixes = tuple(f"{name}." for name in above)
    found = [(path, name) for path in paths for name in imports(path)]
    assert not [(path, name) for path, name in found if f"{name}.".startswith(prefixes)]
