"""Imports point one way, those for the type checker too, and each package lists its modules."""

import ast
import re
from collections import defaultdict
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for top in ("core", "firmware", "boards", "host_sim")
    for path in sorted((ROOT / top).rglob("*.py*"))
    if path.suffix in (".py", ".pyi")
}
PACKAGES = [name for name, path in SOURCES.items() if path.stem == "__init__"]

# Screens lead to each other in circles, so they name each other through this one index.
SCENE_NAMES = "core.scenes"
# The lowest first. A name may import from earlier lines, but not from the others on its own.
LAYERS = {
    "core": (
        "modules rng settings sounds buttons all_names start_up",
        "assets",
        "dive survival save gfx",
        "descent stage",
        "ui",
        "scenes",
    ),
    "core.survival": ("terms", "state", "mechanics", "moves", "calendar"),
}
SCREENS = ("core.scenes", "core.ui", "core.gfx", "core.stage", "core.buttons")
GAMES = ("core.dive", "core.descent", "core.survival", "core.scenes")
STRANGERS = {
    "core": ("firmware", "boards", "host_sim", "time"),
    **dict.fromkeys(("core.dive", "core.descent", "core.survival", "core.save"), SCREENS),
    **dict.fromkeys(("core.stage", "core.ui"), GAMES),
    "firmware": ("host_sim", *GAMES),
    "host_sim": ("tests",),
}
# Each file in these is a value that people type, and `--help` lists them.
UNINDEXED = ("boards", "host_sim.commands")
LINES_ON_A_SCREEN = 24


@cache
def tree(module):
    return ast.parse(SOURCES[module].read_text(encoding="utf-8"))


@cache
def imports(module):
    found = set()
    for node in ast.walk(tree(module)):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            inner = (f"{node.module}.{alias.name}" for alias in node.names)
            found |= {name if name in SOURCES else node.module for name in inner}
    return found - {SCENE_NAMES}


def inside(name, package):
    return f"{name}.".startswith(f"{package}.")


def among_children(package):
    """For each module or folder of a package, the others that it imports from."""
    depth = package.count(".") + 1
    graph = defaultdict(set)
    for module in SOURCES:
        for name in imports(module):
            if module.startswith(f"{package}.") and name.startswith(f"{package}."):
                user, used = module.split(".")[depth], name.split(".")[depth]
                graph[user] |= {used} - {user}
    return graph


def test_no_modules_import_each_other():
    graph = {module: imports(module) & SOURCES.keys() for module in SOURCES}
    order = list(TopologicalSorter(graph).static_order())  # raises CycleError, naming the circle
    assert order.index("core.survival.state.campaign") < order.index("core.survival.rules")


@pytest.mark.parametrize("package", PACKAGES)
def test_no_folders_import_each_other(package):
    graph = among_children(package)
    assert graph.keys() <= set(TopologicalSorter(graph).static_order())


@pytest.mark.parametrize(("package", "lines"), LAYERS.items())
def test_a_layer_imports_only_those_below_it(package, lines):
    heights = {name: height for height, line in enumerate(lines) for name in line.split()}
    graph = among_children(package)
    upward = [
        (user, used)
        for user in heights
        for used in graph[user]
        if heights.get(used, len(lines)) >= heights[user]
    ]
    assert graph
    assert not upward


@pytest.mark.parametrize(("package", "strangers"), STRANGERS.items())
def test_a_part_knows_nothing_of(package, strangers):
    used = [(own, name) for own in SOURCES if inside(own, package) for name in imports(own)]
    assert used
    assert not [pair for pair in used if any(inside(pair[1], other) for other in strangers)]


@pytest.mark.parametrize("package", [name for name in PACKAGES if name not in UNINDEXED])
def test_a_package_names_its_modules_on_one_screen(package):
    index = ast.get_docstring(tree(package))
    children = {name.rpartition(".")[2] for name in SOURCES if name.rpartition(".")[0] == package}
    assert not children - set(re.findall(r"\w+", index))
    assert len(index.splitlines()) <= LINES_ON_A_SCREEN


def test_only_screens_and_the_ways_into_the_game_name_screens():
    naming = {
        module
        for module in SOURCES
        for node in ast.walk(tree(module))
        if isinstance(node, ast.ImportFrom) and node.module == "core"
        if "scenes" in [alias.name for alias in node.names]
    }
    outside = {name for name in naming if not name.startswith(("core.scenes.", "host_sim."))}
    assert outside == {"firmware.loop", "firmware.browser.main"}


def test_no_screen_knows_of_the_pager():
    users = {module for module in SOURCES if "core.modules" in imports(module)}
    assert "core.stage" in users
    assert not [user for user in users if user.startswith(("core.ui", *GAMES))]
