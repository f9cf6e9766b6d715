"""Takes the figures of a board from a firmware image, on the emulated RP2040."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from host_sim.bench import budgets, least_heap, on_board
from host_sim.bench.budgets import Figure
from host_sim.bench.recorder import Route
from host_sim.emulator import heap, images
from host_sim.emulator.board import EmulatedBoard
from host_sim.profiles.profile import Profile
from host_sim.support.errors import UserError
from host_sim.uf2.runtime import Firmware

_MOST_MS_A_PRESS = 5000


def measure(
    firmware: Firmware,
    profile: Profile,
    routes: Sequence[Route],
    games: Mapping[str, Route],
    races: bool,
) -> Iterator[Figure]:
    """Time the routes with a stock Pico's heap, and find the least heap for each of `games`."""
    with EmulatedBoard(firmware, profile, images.installed(firmware, profile)) as board:
        prompt = _Prompt(board)
        prompt.restart()
        if routes or races:
            stock = heap.capping(heap.STOCK_PICO[firmware.runtime])
            yield from on_board.figures_of(prompt, firmware.runtime, profile, routes, races, stock)
        for game, route in games.items():
            plays = partial(_plays, board, route)
            yield least_heap.search(f"{game}: least heap", plays, budgets.LEAST_HEAP)


class _Prompt:
    def __init__(self, board: EmulatedBoard) -> None:
        self._board = board
        self.run = board.execute

    def restart(self) -> None:
        self.run("pass")
        self._board.write(b"\x04")
        self._board.read_until(b"raw REPL; CTRL-B to exit\r\n>")


def _plays(board: EmulatedBoard, route: Route, kilobytes: int) -> bool:
    board.cycle_power()
    prompt = _Prompt(board)
    prompt.restart()
    on_board.define(prompt, "squeeze", "play")
    prompt.run(f"{on_board.ENTER_FOLDER}; route = {least_heap.literal(route)}")
    # All in one go: in a heap that is full, the prompt could take no more.
    program = heap.capping(kilobytes * budgets.KB) + (
        "from firmware import main\n"
        f"play(main.power_on(main.open_hardware({board.profile.name!r})), *route)"
    )
    try:
        board.execute(program, patience_ms=_MOST_MS_A_PRESS * len(route.keys))
    except UserError as error:
        if "MemoryError" not in str(error):
            raise
        return False
    return True
