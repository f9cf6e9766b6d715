"""The solver for the depths. It keeps to plain play, so that a person can meet the par."""

from collections.abc import Iterable, Iterator
from functools import partial

from core.descent import kit as kits
from core.dive import choices, layout, moves, names, table
from host_sim.descent_tables.catalogue import Pair
from host_sim.dive.catalogue import kinds
from host_sim.dive.notation import Line
from host_sim.dive.positions import Position, every_move
from host_sim.dive.solver import Solver

_EFFORT_TO_SAVE_TIME = 4000
# By the presses that they take.
_VERB_ORDER = (
    names.BREACH,
    names.RECYCLE,
    names.SCAN,
    names.FAST,
    names.SILENT,
    names.HIBERNATE,
    names.MOVE,
    names.STALL,
)


class PlainSolver(Solver):
    """Its strategy ends with a sweep, as soon as one is safe and within the par."""

    def __init__(self, pair: Pair, effort: float) -> None:
        dive = pair.roster.dive
        least = next(kit for kit in range(kits.KITS) if pair.roster.needs <= {*kits.upgrades(kit)})
        # Two casts at once make the search ten times as long, so they wait until they are needed.
        casts = dive.loadouts[least].hand.count("b")
        super().__init__(dive, pair.kit, effort, partial(plain_moves, casts))
        # The par is met with what the roster needs. The rest of the kit then only saves time.
        needed = moves.legal(dive.opening(dive.fixed_row, least))
        self._verbs = {*map(moves.verb, needed), names.STALL}

    def strategy(self, rows: list[str]) -> list[Line]:
        self._verbs = set(_VERB_ORDER)
        self._too_few.clear()
        self._effort = _EFFORT_TO_SAVE_TIME
        return super().strategy(rows)

    def _moves_at(self, position: Position) -> Iterable[int]:
        return [move for move in position.edges if moves.verb(move) in self._verbs]

    def _by_preference(self, offered: list[int]) -> list[int]:
        return sorted(offered, key=lambda move: _VERB_ORDER.index(moves.verb(move)))

    def _play_out(
        self, state: bytearray, possible: int, wanted: int, played: tuple[int, ...]
    ) -> Iterator[Line]:
        rows = self._graph.rows_in(possible, self._cards)
        if sweep := safe_sweep(state, rows):
            yield from (Line(self._dive, row, self._loadout, (*played, sweep)) for row in rows)
        else:
            yield from super()._play_out(state, possible, wanted, played)


def plain_moves(casts: int, state: bytearray) -> list[int]:
    """Return the legal moves, less casts that wait out a whole cycle and jams that do nothing."""
    legal = every_move(state)
    for slot in table.living(state):
        is_fast = table.cast_verb(state, slot) == names.FAST
        if table.cast_age(state, slot) == 1 and not (is_fast or table.is_sideways(state, slot)):
            return [move for move in legal if move == moves.make(names.HIBERNATE, slot)]
    last_beats = {names.BREACH: casts, names.SILENT: casts, names.FAST: names.BEATS - 1}
    return [
        move
        for move in legal
        if table.beat(state) <= last_beats.get(moves.verb(move), names.BEATS)
        and not (moves.verb(move) == names.HIBERNATE and table.is_sideways(state, moves.slot(move)))
    ]


def safe_sweep(state: bytearray, rows: list[str]) -> int:
    """Return a SWEEP that clears the table within its trace whichever row was dealt, or 0."""
    if table.result(state) == names.PLAYING and choices.can_kill(state):
        for sweep in choices.sweeps(state):
            if all(result_of(sweep, state, row) == names.WON for row in rows):
                return sweep
    return 0


def result_of(choice: int, state: bytearray, row: str) -> int:
    """Return how a table would stand after a choice, had this row been dealt."""
    trial = state.ljust(layout.STATE_SIZE, b"\0")
    trial[layout.ROW : layout.ROW + len(row)] = kinds(row)
    choices.play(trial, choice)
    return table.result(trial)
