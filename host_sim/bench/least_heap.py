"""Finds the least heap in which routes play to their ends."""

import subprocess
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from core.save.store import Save
from host_sim.bench import budgets, staging
from host_sim.bench.budgets import Figure
from host_sim.bench.probes.squeeze import END_OF_KEYS
from host_sim.bench.recorder import Route
from host_sim.support import conda
from host_sim.support.errors import UserError
from host_sim.uf2.image import NoRoomError

STEP = 2  # KB
FILE = "routes.bin"
_DESKTOP_MAIN = f"""
import squeeze, stand_ins
squeeze.play(stand_ins.power_on(stand_ins.Hardware()), open({FILE!r}, "rb"), {{hurries}})
"""

# Plays routes one after another in so many KB, and returns how many ended before the heap did.
Attempt = Callable[[Sequence[Route], int], int]


def packed(routes: Sequence[Route]) -> bytes:
    """Return the file that the squeeze probe reads."""
    parts = []
    for route in routes:
        parts += [bytes([len(route.seed)]), route.seed]
        whole = zip(route.sections, Save().sections, strict=True)
        parts += [content.ljust(len(section), b"\0") for content, section in whole]
        parts += [route.keys, bytes([END_OF_KEYS])]
    return b"".join(parts)


def search(name: str, attempt: Attempt, routes: Sequence[Route], budget: int) -> Figure:
    """Start a fifth under the budget. Where a route runs out, go on from it with a step more.

    So each is played to its end once, where a bisection would play them all five times.
    """
    size = budget * 4 // 5 // STEP * STEP
    while routes := routes[attempt(routes, size) :]:
        size += STEP
        if size > 2 * budget:
            raise UserError(f"{name}: a route does not play even in {size} KB")
    return Figure(name, size, budget, "KB")


def in_turns(attempt: Attempt, routes: Sequence[Route], size: int) -> int:
    """Halve the routes until they fit beside the game: a Pico W's drive has room for few."""
    half = len(routes) // 2
    try:
        return attempt(routes, size)
    except NoRoomError:
        if not half:
            raise
    played = in_turns(attempt, routes[:half], size)
    return played if played < half else half + in_turns(attempt, routes[half:], size)


def on_desktop(games: Mapping[str, Sequence[Route]]) -> Iterator[Figure]:
    """On a 64-bit MicroPython, whose objects are twice a board's size."""
    with TemporaryDirectory() as folder:
        attempt = desktop_attempt(Path(folder))
        for game, routes in games.items():
            yield search(f"{game}: least heap, 64-bit", attempt, routes, budgets.LEAST_HEAP_64_BIT)


def desktop_attempt(folder: Path, hurries: bool = False) -> Attempt:
    """Put the bundle in a folder, to be played from there."""
    driver = {"driver.py": _DESKTOP_MAIN.format(hurries=hurries)}
    probes = staging.probe("squeeze") | staging.probe("stand_ins") | driver
    staging.write(staging.compiled(probes), folder)

    def attempt(routes: Sequence[Route], size: int) -> int:
        (folder / FILE).write_bytes(packed(routes))
        command = [str(conda.micropython()), "-X", f"heapsize={size}K", "-c", "import driver"]
        result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        printed = result.stdout + result.stderr
        if result.returncode and "MemoryError" not in printed:
            raise UserError(f"a route crashed: {printed.strip()[-600:]}")
        return printed.splitlines().count(".")

    return attempt
