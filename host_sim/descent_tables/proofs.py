"""The Descent's proofs: for each pair of roster and kit, one strategy for all its lawful rows.

A roster's file has a line for each kit. A line is a tree of moves, written depth first: a move,
then what follows each thing that it can show, in the order of the first row that shows it. So a
line cannot depend on anything unseen, and `strategy` checks it with no help from the solver.
At the depths a branch may end in a sweep, written as `w` and the slot that it starts from.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from core.dive import choices, moves, names, table
from core.dive.beat import Event
from host_sim.descent_tables.catalogue import TABLES, Pair, Roster, spell_kit
from host_sim.dive.notation import Line, parse_move, spell
from host_sim.support.content_files import read_text
from host_sim.support.errors import UserError

FOLDER = TABLES / "proofs"

_HEADING = "# Written by `make search`: each kit, then its strategy as a tree of moves.\n"
_SWEEPS = {f"w{slot + 1}": moves.make(names.SWEEP, slot) for slot in range(names.MAX_SLOTS)}

Sight = tuple[bytes, ...]


@dataclass(frozen=True)
class Step:
    """A move, and the next step after each thing that it can show. After a win there is none."""

    move: int
    then: "dict[Sight, Step | None]"


@dataclass(frozen=True)
class Strategy:
    first: Step
    cycles: dict[str, int]  # for each row
    banked: dict[str, int]  # RAM


def sight(events: list[Event]) -> Sight:
    return tuple(event.sight() for event in events)


def path(roster: Roster) -> Path:
    return FOLDER / f"{roster.name.lower().replace(' ', '-')}.txt"


def stored(roster: Roster) -> dict[str, str]:
    """Return the lines of a roster's file, by kit."""
    lines = read_text(path(roster)).splitlines() if path(roster).exists() else []
    return dict(line.partition(" ")[::2] for line in lines if not line.startswith("#"))


def store(roster: Roster, trees: dict[str, str]) -> None:
    """Replace a roster's file, wholly or not at all."""
    draft = path(roster).with_suffix(".draft")
    text = "".join(f"{kit} {tree}\n" for kit, tree in sorted(trees.items()))
    draft.write_text(_HEADING + text, encoding="utf-8", newline="\n")
    draft.replace(path(roster))


def fold(pair: Pair, lines: list[Line]) -> str:
    """Return the tree of a strategy that has been played out on every row."""
    by_row = {line.row: line.moves for line in lines}
    tokens = []

    def choose(row: str, played: int) -> int:
        tokens.append(_spell(by_row[row][played]))
        return by_row[row][played]

    _play(pair, choose)
    return " ".join(tokens)


def unfold(pair: Pair, tree: str) -> Strategy:
    """Play a tree on every lawful row, and refuse it unless it clears each one in time."""
    tokens = iter(tree.split())
    found = _play(pair, lambda *_: _parse(next(tokens, "the end")))
    if next(tokens, None):
        raise UserError("moves are left over")
    return found


@cache
def strategy(pair: Pair) -> Strategy:
    """Return a pair's stored strategy, checked."""
    try:
        return unfold(pair, stored(pair.roster).get(spell_kit(pair.kit), ""))
    except UserError as error:
        raise UserError(f"{pair} is not proven ({error}): run `make search`") from None


def _spell(choice: int) -> str:
    return f"w{moves.slot(choice) + 1}" if moves.verb(choice) == names.SWEEP else spell(choice)


def _parse(token: str) -> int:
    return _SWEEPS.get(token) or parse_move(token)


def _play(pair: Pair, choose: Callable[[str, int], int]) -> Strategy:
    """`choose` takes one of the rows that look alike so far, and how many moves were played."""
    cycles: dict[str, int] = {}
    banked: dict[str, int] = {}

    def step(states: dict[str, bytearray]) -> Step:
        row, state = next(iter(states.items()))
        move = choose(row, table.beats_played(state))
        may_sweep = pair.roster.is_deep and choices.can_kill(state)
        if move not in moves.legal(state) + (choices.sweeps(state) if may_sweep else []):
            raise UserError(f"{_spell(move)} is illegal in {row}")
        alike: dict[Sight, dict[str, bytearray]] = {}
        for row, state in states.items():
            alike.setdefault(sight(choices.play(state, move)), {})[row] = state
            if table.result(state) > names.WON or table.cycle(state) > pair.roster.cycles:
                raise UserError(f"{row} is not cleared in time")
            if table.result(state) == names.WON:
                cycles[row], banked[row] = table.cycle(state), table.ram(state)
        return Step(
            move,
            {seen: None if min(rows) in cycles else step(rows) for seen, rows in alike.items()},
        )

    dive = pair.roster.dive
    first = step({row: dive.opening(row, pair.kit) for row in dive.lawful_rows()})
    return Strategy(first, cycles, banked)
