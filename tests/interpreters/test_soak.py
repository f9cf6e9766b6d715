"""The bundle on a real MicroPython with a capped heap, against the source on CPython."""

import subprocess
import sys

import pytest

from host_sim.bench import budgets, routes, staging
from host_sim.bundle import contents
from tests import micropython

HEAP = f"{budgets.LEAST_HEAP_64_BIT}K"
PRESSES_A_ROUND = 250
# The collector takes stale words on the stack for pointers, so a few blocks come and go.
NOISE = 1024

MAIN = """
import gc, soak, stand_ins
from core import modules
from core.stage import Scene

if not hasattr(gc, "mem_alloc"):  # CPython has no heap to watch, and is slow to collect
    gc.collect = gc.mem_alloc = int
loop = stand_ins.power_on(stand_ins.Hardware())
loop.stage.start(Scene)
for line in open("steps.txt"):
    result = eval(line)
    del line
    modules.let_go()
    gc.collect()
    print(result, gc.mem_alloc())
"""


@pytest.fixture(scope="module")
def played():
    return routes.routes()


def run_on_both(steps, folder):
    """Return MicroPython's checksums, CPython's, and MicroPython's heap after each step."""
    probes = staging.probe("soak") | staging.probe("stand_ins") | {"driver.py": MAIN}
    for name, modules in {
        "bundle": staging.compiled(probes) | {"main.py": "import driver"},
        "source": contents.sources("circuitpython") | probes | {"main.py": "import driver"},
    }.items():
        staging.write(modules, folder / name)
        (folder / name / "steps.txt").write_text("\n".join(steps))
    timeout = 60 + len(steps) * 10
    real = micropython.run(
        "-X", f"heapsize={HEAP}", "main.py", folder=folder / "bundle", timeout=timeout
    )
    desktop = subprocess.run(
        [sys.executable, "main.py"], cwd=folder / "source", capture_output=True, text=True
    )
    assert desktop.returncode == 0, desktop.stderr
    real_trails, heaps = zip(*map(str.split, real.splitlines()), strict=True)
    return list(real_trails), desktop.stdout.split()[::2], list(map(int, heaps))


def test_whole_games_draw_the_same_frames_on_both_interpreters(played, tmp_path):
    steps = [
        f"soak.replay(loop, {route.sections!r}, {route.seed!r}, {route.keys!r})" for route in played
    ]
    real, desktop, _ = run_on_both(steps, tmp_path)
    assert len(real) == len(played)
    assert real == desktop


def test_random_presses_meet_no_fault_no_dead_end_and_no_growth(played, tmp_path, request):
    saves = sorted({route.sections for route in played}, reverse=True)
    rounds = request.config.getoption("presses") // PRESSES_A_ROUND
    steps = []
    for number in range(rounds):
        save = saves[number * 7 % len(saves)]
        steps.append(
            f"soak.play(loop, {save!r}, b'{number}', {number % 3 == 2}, {PRESSES_A_ROUND})"
        )
    real, desktop, heaps = run_on_both(steps, tmp_path)
    assert len(set(real)) == rounds
    assert real == desktop
    assert max(heaps[1:]) <= heaps[0] + NOISE, heaps
