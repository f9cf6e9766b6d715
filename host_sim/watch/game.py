"""The board in the game's process: finds the way back, plays on, and reports to the window."""

from argparse import Namespace
from dataclasses import dataclass

from core.save import reader, writer
from core.save.store import Save
from host_sim.virtual_board.circuit import Traffic
from host_sim.virtual_board.controllers import Controller
from host_sim.virtual_board.script import Switch, Wait
from host_sim.virtual_board.start import Start
from host_sim.virtual_board.virtual import VirtualBoard
from host_sim.watch.trail import Place, Way

_CONTINUE = "a a"  # from the title


@dataclass(frozen=True)
class Order:
    """How the game started, and the ways to a place. With no place, the first way is right."""

    flags: Namespace
    first_save: bytes | None
    ways: list[Way]
    place: Place | None
    save: bytes | None  # the game that was there, unless an edit is meant to change it


@dataclass(frozen=True)
class Report:
    """The board after a step. What has not changed is None."""

    way: Way | None  # the one taken
    display: Controller | None
    last_frame: Traffic
    hertz: int
    console: str
    place: Place
    save: bytes
    is_still: bool
    is_shortcut: bool  # Continue leads from `save` to this very picture


class Game:
    """Plays on from wherever its order leads."""

    def __init__(self, order: Order) -> None:
        self._start = Start.of(order.flags, {}, order.flags.seed)
        self._first_save = self._start.scripted_save or order.first_save
        way, self._board = self._find_way(order)
        self._way: Way | None = way
        self._revision = -1
        self._printed = 0
        self._tried = b""  # the save last tried as a shortcut

    def do(self, step: Switch | Wait) -> None:
        """Play a step."""
        _do(self._board, step)

    def report(self) -> Report:
        """Return what the window needs to know."""
        board, circuit = self._board, self._board.circuit
        assert board.loop
        is_still = not (
            board.stage.wait_ms or circuit.edges or circuit.pressed or board.loop.speaker.playing
        )
        save = _snapshot(board)
        is_shortcut = False
        if is_still and save != self._tried:
            self._tried = save
            is_shortcut = self._leads_here(save)
        console = board.console.getvalue()
        report = Report(
            self._way,
            None if circuit.display.revision == self._revision else circuit.display,
            board.last_frame,
            circuit.hertz,
            console[self._printed :],
            _place(board),
            save,
            is_still,
            is_shortcut,
        )
        self._way, self._revision, self._printed = None, circuit.display.revision, len(console)
        return report

    def _find_way(self, order: Order) -> tuple[Way, VirtualBoard]:
        """Prefer a way to the same place and game, and then one to the same place."""
        arrivals = []
        for way in order.ways:
            board = self._follow(way)
            is_same_game = order.save in (None, _snapshot(board))
            if order.place is None or (order.place == _place(board) and is_same_game):
                return way, board
            arrivals.append((way, board))
        return max(arrivals, key=lambda arrival: _place(arrival[1]) == order.place)

    def _follow(self, way: Way) -> VirtualBoard:
        save = Save()
        if log := way.save or self._first_save:
            reader.load([(log, False)], save.sections)
        scene = () if way.save else self._start.scene
        board = VirtualBoard(
            self._start.profile, seed=self._start.seed, open_save=lambda: save, scene=scene
        )
        board.play(_CONTINUE if way.save else "")
        for gesture in way.gestures:
            for step in gesture:
                _do(board, step)
            board.settle()
        return board

    def _leads_here(self, save: bytes) -> bool:
        twin, board = self._follow(Way(save)), self._board
        return (_place(twin), _snapshot(twin), twin.picture()) == (
            _place(board),
            save,
            board.picture(),
        )


def _do(board: VirtualBoard, step: Switch | Wait) -> None:
    if isinstance(step, Wait):
        board.wait(step.ms)
    else:
        board.switch(*step)


def _place(board: VirtualBoard) -> Place:
    scenes = board.stage.scenes
    return tuple((type(scene).__name__, getattr(scene, "cursor", None)) for scene in scenes)


def _snapshot(board: VirtualBoard) -> bytes:
    return bytes(writer.snapshot(board.stage.save.sections))
