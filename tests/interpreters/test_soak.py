"""The bundle on a real MicroPython with a capped heap, against the source on CPython."""

import subprocess
import sys

import pytest

from host_sim.bench import budgets, routes, staging
from host_sim.bench.recorder import Recorder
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


def run_on_both(steps, played, folder):
    """Return MicroPython's checksums, CPython's, and MicroPython's heap after each step."""
    probes = staging.probe("soak") | staging.probe("stand_ins") | {"driver.py": MAIN}
    for name, modules in {
        "bundle": staging.compiled(probes) | {"main.py": "import driver"},
        "source": contents.sources("circuitpython") | probes | {"main.py": "import driver"},
    }.items():
        staging.write(modules, folder / name)
        (folder / name / "steps.txt").write_text("\n".join(steps))
        for number, route in enumerate(played):
            save = Recorder(route.sections).save
            (folder / name / f"{number}.bin").write_bytes(b"".join([*save.sections, route.keys]))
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
    steps = [f"soak.replay(loop, '{at}.bin', {route.seed!r})" for at, route in enumerate(played)]
    real, desktop, _ = run_on_both(steps, played, tmp_path)
    assert len(real) == len(played)
    assert real == desktop


def test_random_presses_meet_no_fault_no_dead_end_and_no_growth(played, tmp_path, request):
    by_save = {route.sections: route for route in played}
    saves = [by_save[sections] for sections in sorted(by_save, reverse=True)]
    rounds = request.config.getoption("presses") // PRESSES_A_ROUND
    steps = [
        f"soak.play(loop, '{at * 7 % len(saves)}.bin', b'{at}', {at % 3 == 2}, {PRESSES_A_ROUND})"
        for at in range(rounds)
    ]
    real, desktop, heaps = run_on_both(steps, saves, tmp_path)
    assert len(set(real)) == rounds
    assert real == desktop
    assert max(heaps[1:]) <= heaps[0] + NOISE, heaps
