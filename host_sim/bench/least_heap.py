"""Finds the least heap in which a route plays to its end, by bisection."""

import subprocess
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from host_sim.bench import budgets, staging
from host_sim.bench.budgets import Figure
from host_sim.bench.recorder import Route
from host_sim.support import conda

STEP = 2  # KB
_DESKTOP_MAIN = """
import squeeze, stand_ins
route = eval(open("route.txt").read())
squeeze.play(stand_ins.power_on(stand_ins.Hardware()), *route)
"""


def literal(route: Route) -> str:
    """Return the arguments that the squeeze probe takes after the loop."""
    return repr((route.sections, route.seed, route.keys))


def search(name: str, plays: Callable[[int], bool], budget: int) -> Figure:
    """Look from half the budget to one and a half times it."""
    sizes = range(budget // 2 // STEP * STEP, budget * 3 // 2, STEP)
    return Figure(name, sizes.start + STEP * bisect_left(sizes, True, key=plays), budget, "KB")


def on_desktop(games: Mapping[str, Route]) -> Iterator[Figure]:
    """On a 64-bit MicroPython, whose objects are twice a board's size."""
    interpreter = conda.micropython()
    probes = staging.probe("squeeze") | staging.probe("stand_ins") | {"driver.py": _DESKTOP_MAIN}
    with TemporaryDirectory() as folder:
        staging.write(staging.compiled(probes), Path(folder))

        def plays(route: Route, size: int) -> bool:
            Path(folder, "route.txt").write_text(literal(route))
            command = [str(interpreter), "-X", f"heapsize={size}K", "-c", "import driver"]
            return not subprocess.run(
                command, cwd=folder, capture_output=True, check=False
            ).returncode

        budget = budgets.LEAST_HEAP_64_BIT
        for game, route in games.items():
            yield search(f"{game}: least heap, 64-bit", partial(plays, route), budget)
