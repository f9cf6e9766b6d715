"""Takes the figures of a board from a firmware image, on the emulated RP2040."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial

from core.save import writer
from core.save.store import Save
from host_sim.bench import budgets, least_heap, on_board
from host_sim.bench.budgets import Figure
from host_sim.bench.recorder import Route
from host_sim.bundle import contents, launcher
from host_sim.emulator import heap, images
from host_sim.emulator.board import EmulatedBoard
from host_sim.profiles.profile import Profile
from host_sim.uf2 import image
from host_sim.uf2.runtime import Firmware

_MOST_MS_A_PRESS = 5000


def measure(
    firmware: Firmware,
    profile: Profile,
    routes: Sequence[Route],
    games: Mapping[str, Sequence[Route]],
    races: bool,
) -> Iterator[Figure]:
    """Time the routes with a stock Pico's heap, and find the least heap for each of `games`."""
    small = [route for route in routes if route.part == budgets.SMALL_HEAP]
    usual = [route for route in routes if route not in small]
    if usual or races:
        yield from _time(firmware, profile, usual, races, heap.STOCK_PICO[firmware.runtime])
    if small:
        figures = _time(firmware, profile, small, False, budgets.SMALL_HEAP_FREE)
        yield from (figure for figure in figures if figure.name.startswith(budgets.SMALL_HEAP))
    for game, played in games.items():
        attempt = partial(least_heap.in_turns, partial(_attempt, firmware, profile))
        yield least_heap.search(f"{game}: least heap", attempt, played, budgets.LEAST_HEAP)


def _time(
    firmware: Firmware, profile: Profile, routes: Sequence[Route], races: bool, free: int
) -> Iterator[Figure]:
    with at_prompt(firmware, profile, {}) as prompt:
        capping = heap.capping(free)
        yield from on_board.figures_of(prompt, firmware.runtime, profile, routes, races, capping)


class _Prompt:
    def __init__(self, board: EmulatedBoard) -> None:
        self._board = board
        self.run = board.execute

    def restart(self) -> None:
        self.run("pass")
        self._board.write(b"\x04")
        self._board.read_until(b"raw REPL; CTRL-B to exit\r\n>")


@contextmanager
def at_prompt(firmware: Firmware, profile: Profile, more: contents.Files) -> Iterator[_Prompt]:
    """With no launcher: a game that was stopped leaves a hole in the heap that no cap counts."""
    files = images.bundle(firmware, profile) | more
    del files[launcher.NAMES[firmware.runtime]]
    flash = image.flash(firmware, files, writer.snapshot(Save().sections))
    with EmulatedBoard(firmware, profile, flash) as board:
        prompt = _Prompt(board)
        prompt.restart()
        yield prompt


def _attempt(firmware: Firmware, profile: Profile, routes: Sequence[Route], kilobytes: int) -> int:
    with at_prompt(firmware, profile, {least_heap.FILE: least_heap.packed(routes)}) as prompt:
        on_board.define(prompt, "squeeze", "play")
        prompt.run(f"{on_board.ENTER_FOLDER}; routes = open('/{least_heap.FILE}', 'rb')")
        # All in one go: in a heap that is full, the prompt could take no more.
        program = heap.capping(kilobytes * budgets.KB) + (
            f"__import__('firmware.inspection').inspection.insist({profile.name!r})\n"
            "from firmware import main\n"
            f"try: play(main.power_on(main.open_hardware({profile.name!r})), routes)\n"
            "except MemoryError: pass"
        )
        presses = sum(len(route.keys) for route in routes)
        return prompt.run(program, patience_ms=_MOST_MS_A_PRESS * presses).count(".")
