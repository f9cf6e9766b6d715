"""Finds the fair rows of a dive, and one strategy that clears them all with no gamble.

It searches what a player can know: a position, the rows still possible in it, and those of them
that must be cleared. The others must only never be gambled on. It tries no scan that can show
nothing new, and cuts a branch once too few beats remain.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from math import inf

from core.dive import layout, moves, names, table
from host_sim.dive.catalogue import Dive
from host_sim.dive.notation import Line
from host_sim.dive.positions import Branch, Graph, Position, Repertoire, every_move

Knowledge = tuple[Position, int, int]  # a position, the possible rows, the wanted rows

_NEVER = 1000
_POLISH_SHARE = 20  # playing out asks hundreds of questions, so each gets less of the effort


class _OutOfEffortError(Exception):
    """Abandons a question. What was settled on the way stays known."""


class Solver:
    """With `effort`, a question that needs more steps than that is answered no.

    A strategy is then as safe as ever, but may not be the quickest.
    """

    def __init__(
        self, dive: Dive, loadout: int = 0, effort: float = inf, repertoire: Repertoire = every_move
    ) -> None:
        self._repertoire = repertoire
        self._effort = self._steps_left = effort
        self._dive = dive
        self._loadout = loadout
        self._cards = len(dive.fixed_row)
        self._opening = dive.opening(dive.fixed_row, loadout)[: layout.TABLE_SIZE]
        self._graph = Graph(self._opening, dive.fixed_row, repertoire)
        self._lawful = self._graph.row_set(dive.lawful_rows())
        # The most beats known to be too few, and the fewest known to be enough.
        self._too_few: dict[Knowledge, int] = {}
        self._enough: dict[Knowledge, int] = {}
        self._gambles: dict[tuple[Position, int, int], bool] = {}

    def fair_rows(self) -> list[str]:
        """Return the lawful rows that can be cleared with no gamble, given any time."""
        return [row for row in self._dive.lawful_rows() if self._can_reach_clear(row)]

    def worst_case(self, rows: list[str]) -> int | None:
        """Return the fewest cycles in which one strategy clears all `rows`, if the trace allows."""
        allowed = range(1, table.trace(self._opening) + 1)
        return next((cycles for cycles in allowed if self.can_clear(rows, cycles)), None)

    def can_clear(self, rows: list[str], cycles: int) -> bool:
        return self._is_shown_to_clear(self._start(rows), cycles * names.BEATS)

    def strategy(self, rows: list[str]) -> list[Line]:
        """Return how a best strategy plays each of `rows`. They must have a worst case."""
        self._effort /= _POLISH_SHARE
        lines = self._play_out(self._opening, self._lawful, self._graph.row_set(rows), ())
        return sorted(lines, key=lambda line: line.row)

    def _start(self, rows: list[str]) -> Knowledge:
        branch = self._graph.branch(self._lawful, self._opening)
        return self._learn(branch, self._cards, self._lawful, self._graph.row_set(rows))

    def _is_shown_to_clear(self, knowledge: Knowledge, beats: int) -> bool:
        self._steps_left = self._effort
        try:
            return self._clears(knowledge, beats)
        except _OutOfEffortError:
            return False

    def _clears(self, knowledge: Knowledge, beats: int) -> bool:
        position = knowledge[0]
        if beats < position.fewest_beats or beats <= self._too_few.get(knowledge, -1):
            return False
        if not position.cards or beats >= self._enough.get(knowledge, _NEVER):
            return True
        self._steps_left -= 1
        if self._steps_left < 0:
            raise _OutOfEffortError
        for futures in self._safe_moves(knowledge, beats - 1):
            if all(self._clears(future, beats - 1) for future in futures):
                self._enough[knowledge] = min(beats, self._enough.get(knowledge, _NEVER))
                return True
        self._too_few[knowledge] = beats
        return False

    def _safe_moves(self, knowledge: Knowledge, beats_after: int) -> Iterator[Iterator[Knowledge]]:
        """Yield, for each move that may be safe and in time, all that could be known after it."""
        position, possible, wanted = knowledge
        for move in self._moves_at(position):
            edge = self._graph.edge(position, move)
            if edge.fatal & possible:
                continue
            if _is_idle_scan(move, sum(bool(branch.rows & possible) for branch in edge.branches)):
                continue
            branches = [branch for branch in edge.branches if branch.rows & wanted]
            if any(branch.position.fewest_beats > beats_after for branch in branches):
                continue
            # A strategy that goes on to clear every possible row cannot have doomed one.
            if wanted != possible and self._is_gamble(position, possible, move):
                continue
            yield (self._learn(branch, position.cards, possible, wanted) for branch in branches)

    def _moves_at(self, position: Position) -> Iterable[int]:
        return position.edges

    def _by_preference(self, offered: list[int]) -> list[int]:
        """Of moves that are as quick, the first is played."""
        return offered

    def _learn(self, branch: Branch, cards: int, possible: int, wanted: int) -> Knowledge:
        image = self._graph.image
        possible, wanted = min(
            (
                image(possible & branch.rows, cards, origins),
                image(wanted & branch.rows, cards, origins),
            )
            for origins in branch.readings
        )
        return branch.position, possible, wanted

    def _is_gamble(self, position: Position, possible: int, move: int) -> bool:
        key = (position, possible, move)
        if key not in self._gambles:
            self._gambles[key] = self._dooms(position.state, position.cards, possible, move)
        return self._gambles[key]

    def _dooms(self, state: bytearray, cards: int, possible: int, move: int) -> bool:
        unsaved = deque(self._graph.beliefs[cards].doomed(state, possible, move), maxlen=1)
        return bool(unsaved[0])

    def _can_reach_clear(self, row: str) -> bool:
        pending = [self._start([row])]
        seen = set(pending)
        while pending:
            knowledge = pending.pop()
            if not knowledge[0].cards:
                return True
            found = [future for move in self._safe_moves(knowledge, _NEVER) for future in move]
            pending += reversed([future for future in found if future not in seen])
            seen.update(found)
        return False

    def _play_out(
        self, state: bytearray, possible: int, wanted: int, played: tuple[int, ...]
    ) -> Iterator[Line]:
        """Follow the strategy on the real table, taking at each turn a move that ends soonest."""
        if table.result(state) == names.WON:
            for row in self._graph.rows_in(wanted, self._cards):
                yield Line(self._dive, row, self._loadout, played)
            return
        move, sightings = self._best_move(state, possible, wanted)
        for rows, after in sightings:
            yield from self._play_out(after, rows, rows & wanted, (*played, move))

    def _best_move(
        self, state: bytearray, possible: int, wanted: int
    ) -> tuple[int, list[tuple[int, bytearray]]]:
        graph, cards = self._graph, self._cards
        now = self._learn(graph.branch(possible, state), cards, possible, wanted)
        beats = names.BEATS + 1 - table.beat(state)
        while not self._is_shown_to_clear(now, beats):
            beats += names.BEATS
        for move in self._by_preference(self._repertoire(state)):
            sightings = list(graph.sightings(state, cards, possible, move))
            if sum(rows for rows, _ in sightings) != possible or _is_idle_scan(
                move, len(sightings)
            ):
                continue
            if wanted != possible and self._dooms(state, cards, possible, move):
                continue
            sightings = [(rows, after) for rows, after in sightings if rows & wanted]
            if all(
                self._is_shown_to_clear(
                    self._learn(graph.branch(rows, after), cards, rows, wanted), beats - 1
                )
                for rows, after in sightings
            ):
                return move, sightings
        raise AssertionError("the real table and its reduced position disagree")


def _is_idle_scan(move: int, outcomes: int) -> bool:
    """Tell a scan that can show nothing new. Recycling SCAN is never worse."""
    return outcomes == 1 and moves.verb(move) == names.SCAN
