"""Finds the least heap in which a route plays to its end, by trying ever more."""

import subprocess
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from host_sim.bench import budgets, staging
from host_sim.bench.budgets import Figure
from host_sim.bench.recorder import Route
from host_sim.support import conda

STEP = 2  # KB
_KEYS_A_CALL = 5
_DESKTOP_MAIN = """
import squeeze, stand_ins
loop = stand_ins.power_on(stand_ins.Hardware())
for line in open("steps.txt"):
    exec(line, {"loop": loop, "begin": squeeze.begin, "play": squeeze.play})
"""


def steps(route: Route) -> Iterator[str]:
    """Yield short statements that play a route, given `loop` and the squeeze probe's names."""
    for number, content in enumerate(route.sections):
        yield f"s = loop.stage.save.sections[{number}]; s[:] = bytes(len(s))"
        for at in range(0, len(content), 64):
            piece = content[at : at + 64]
            yield f"loop.stage.save.sections[{number}][{at}:{at + len(piece)}] = {piece!r}"
    yield f"begin(loop, {route.seed!r})"
    for start in range(0, len(route.keys), _KEYS_A_CALL):
        yield f"play(loop, {route.keys[start : start + _KEYS_A_CALL]!r})"


def search(name: str, plays: Callable[[int], bool], first: int, budget: int) -> Figure:
    """Try sizes from `first` KB up, since a heap that is too small usually shows it early."""
    sizes = range(first, 2 * budget, STEP)
    return Figure(name, next((size for size in sizes if plays(size)), sizes.stop), budget, "KB")


def on_desktop(games: Mapping[str, Route]) -> Iterator[Figure]:
    """On a 64-bit MicroPython, whose objects are twice a board's size."""
    interpreter = conda.environment("micropython", ">=1.24,<2") / "bin" / "micropython"
    probes = staging.probe("squeeze") | staging.probe("stand_ins") | {"driver.py": _DESKTOP_MAIN}
    with TemporaryDirectory() as folder:
        staging.write(staging.compiled(probes), Path(folder))

        def plays(route: Route, size: int) -> bool:
            Path(folder, "steps.txt").write_text("\n".join(steps(route)))
            command = [interpreter, "-X", f"heapsize={size}K", "-c", "import driver"]
            return not subprocess.run(
                command, cwd=folder, capture_output=True, check=False
            ).returncode

        budget = budgets.LEAST_HEAP_64_BIT
        for game, route in games.items():
            yield search(f"{game}: least heap, 64-bit", partial(plays, route), budget // 2, budget)
