"""Plays routes on MicroPython's WebAssembly build, which is 32-bit as a Pico is."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from host_sim.bench import frames, staging
from host_sim.bench.recorder import Route
from host_sim.support import node

# The routes are read from a file a line at a time, so that they stay out of the heap.
_MAIN = """
import gc, meter

def run():
    lines = open("routes.txt")
    gc.collect()
    yield
    baseline = gc.mem_alloc()
    import stand_ins  # counted, in place of a board's adapters
    hardware = stand_ins.Hardware()
    loop = stand_ins.power_on(hardware, False)  # this build has no FAT
    gauge = meter.Meter(loop, baseline, hardware.ticks, hardware.sent)
    while steps := eval(lines.readline() or "None"):
        yield from steps(gauge) or ()

work = run()
"""
# This build has no os.urandom, and every route brings a seed of its own.
_OS = "urandom = bytes"


def measure(routes: Sequence[Route]) -> dict[Route, list[frames.Frame]]:
    """Return the frames of each route."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        probes = staging.probe("meter") | staging.probe("stand_ins")
        staging.write(
            {**staging.compiled(probes, archived=False), "main.py": _MAIN, "os.py": _OS}, folder
        )
        calls = [
            call
            for route in routes
            for call in ("print('route')", *frames.timing(route), *frames.weighing(route, True))
        ]
        (folder / "routes.txt").write_text("".join(f"lambda meter: {call}\n" for call in calls))
        output = node.run(
            [node.program(), Path(__file__).with_suffix(".mjs"), node.micropython(), folder]
        )
    return dict(zip(routes, map(frames.parse, routes, output.split("route\n")[1:]), strict=True))
