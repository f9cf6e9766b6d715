"""The graph that the solver searches, drawn on demand by playing the game's own rules.

A position is what the screen shows, less all that cannot matter again: the cycle, idle RAM, what
the dead were, and the width of each gap. The rows possible in it are a set of bits, one for each
order of that many cards of the roster. Mirror images are merged where left and right are alike.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from operator import itemgetter

from core.dive import layout, moves, names, pace, table
from core.dive.belief import Belief
from host_sim.dive.catalogue import masks, orders

Origins = tuple[int, ...]
Repertoire = Callable[[bytearray], list[int]]  # the moves to consider, the likeliest first
_NO_TRACE = 255
_GAP = bytes(layout.CARD_SIZE)
_VERB_ORDER = (
    names.BREACH,
    names.FAST,
    names.SILENT,
    names.PERMANENT,
    names.CONDENSE,
    names.SCAN,
    names.UPGRADE,
    names.RECYCLE,
    names.HIBERNATE,
    names.MOVE,
    names.STALL,
)


@dataclass(eq=False)
class Position:
    state: bytearray
    cards: int
    fewest_beats: int
    edges: "dict[int, Edge | None]" = field(default_factory=dict)  # None until it is played


@dataclass(frozen=True)
class Branch:
    """One thing that the player may see after a move, and the rows in which they see it."""

    rows: int
    position: Position
    # Which of the earlier cards now lie there, from the left; twice, if a mirror looks the same.
    readings: tuple[Origins, ...]


@dataclass(frozen=True)
class Edge:
    fatal: int  # the rows in which the move flips a card at once
    branches: list[Branch]


class Graph:
    def __init__(self, opening: bytearray, roster: str, repertoire: Repertoire) -> None:
        self._repertoire = repertoire
        self._orders = [orders(roster, cards) for cards in range(len(roster) + 1)]
        self._bits = {row: 1 << bit for rows in self._orders for bit, row in enumerate(rows)}
        self.beliefs = [Belief(masks(rows)) for rows in self._orders]
        self._positions: dict[bytes, Position] = {}
        self._images: dict[tuple[int, Origins], tuple[list[int], dict[int, int]]] = {}
        # Left differs from right in the order of two kills, and where a row closes up or stirs.
        self._is_symmetric = not (
            opening[layout.HAND + names.BREACH] > 1
            or table.has_power(opening, names.PERMANENT)
            or table.rule(opening) > names.SEESAW
            or names.LETTERS[names.ROTOR] in roster
        )

    def row_set(self, rows: list[str]) -> int:
        return sum(self._bits[row] for row in rows)

    def rows_in(self, rows: int, cards: int) -> list[str]:
        return [row for row in self._orders[cards] if self._bits[row] & rows]

    def edge(self, position: Position, move: int) -> Edge:
        edge = position.edges[move]
        if edge is None:
            every_row = (1 << len(self._orders[position.cards])) - 1
            seen = list(self.sightings(position.state, position.cards, every_row, move))
            edge = position.edges[move] = Edge(
                every_row - sum(rows for rows, _ in seen),
                [self.branch(rows, after) for rows, after in seen],
            )
        return edge

    def sightings(
        self, state: bytearray, cards: int, rows: int, move: int
    ) -> Iterator[tuple[int, bytearray]]:
        """Yield the rows that survive a move, grouped by what the player sees, with their table."""
        groups: dict[object, tuple[int, bytearray]] = {}
        for part, after, events in self.beliefs[cards].outcomes(state, rows, move):
            if table.result(after) != names.EXECUTED:
                sight = (bytes(after), *[(each.what, each.slot, each.other) for each in events])
                groups[sight] = (groups.get(sight, (0,))[0] | part, after)
        yield from groups.values()

    def branch(self, rows: int, state: bytearray) -> Branch:
        views = [reduce(state)]
        if self._is_symmetric:
            views.append(reduce(state, mirrored=True))
        key = min(views)[0]
        if key not in self._positions:
            reduced = bytearray(key)
            self._positions[key] = Position(
                reduced,
                len(views[0][1]),
                pace.fewest_beats(reduced),
                dict.fromkeys(self._repertoire(reduced)),
            )
        readings = tuple(origins for view, origins in views if view == key)
        return Branch(rows, self._positions[key], readings)

    def image(self, rows: int, cards: int, origins: Origins) -> int:
        """Return what a set of rows has become, once only the cards at `origins` are left."""
        if not origins:
            return 1 if rows else 0
        if (cards, origins) not in self._images:
            pick = itemgetter(*origins)
            targets = [self._bits["".join(pick(row))] for row in self._orders[cards]]
            self._images[cards, origins] = (targets, {})
        targets, known = self._images[cards, origins]
        image = known.get(rows)
        if image is None:
            image, rest = 0, rows
            while rest:
                bit = rest.bit_length() - 1
                image |= targets[bit]
                rest ^= 1 << bit
            known[rows] = image
        return image


def every_move(state: bytearray) -> list[int]:
    """Those that make headway are tried first, and win a tie."""
    return sorted(moves.legal(state), key=lambda move: (_VERB_ORDER.index(moves.verb(move)), move))


def reduce(state: bytearray, mirrored: bool = False) -> tuple[bytes, Origins]:
    """Return a table's position, with its living cards numbered afresh, and their old origins."""
    living = table.living(state)
    if mirrored:
        living.reverse()
    records = bytearray()
    origins = []
    for number, slot in enumerate(living):
        if number and abs(slot - living[number - 1]) > 1:
            records += _GAP
        card = table.card_at(slot)
        origins.append(state[card] & layout.ORIGIN)
        records.append(state[card] & ~layout.ORIGIN | number)
        records += state[card + 1 : card + layout.CARD_SIZE]
    position = state[: layout.CARDS] + records.ljust(layout.TABLE_SIZE - layout.CARDS, b"\0")
    position[layout.BEATS_PLAYED : layout.POSITION] = bytes(layout.POSITION - layout.BEATS_PLAYED)
    position[layout.CYCLE] = 1
    position[layout.TRACE] = _NO_TRACE
    position[layout.WIDTH] = len(records) // layout.CARD_SIZE
    if not table.has_power(state, names.LADDERS):
        position[layout.RAM] = 0
    return bytes(position), tuple(origins)
