"""Finds a shortest win for a player who knows the row."""

from dataclasses import replace
from heapq import heappop, heappush
from itertools import count

from core.dive import layout, moves, names, pace, rules, table
from host_sim.dive.notation import Line
from host_sim.dive.positions import every_move, reduce


def shortest_win(start: Line) -> Line | None:
    """Go on from a line to a win in the fewest beats. Return None if none fits the trace."""
    # A*, deepest first among equals. A later way into a position is never a better one.
    opening = start.opening()[: layout.TABLE_SIZE]
    for move in start.moves:
        rules.next_beat(opening, rules.dealt_card_is).play(move)
    frontier: list[tuple[int, int, int, tuple[int, ...], bytearray]] = [
        (0, 0, 0, start.moves, opening)
    ]
    earliest: dict[tuple[bytes, bytes], int] = {}
    arrival = count()
    while frontier:
        *_, played, state = heappop(frontier)
        if table.result(state) == names.WON:
            return replace(start, moves=played)
        beats = len(played) + 1
        for move in every_move(state):
            if moves.verb(move) == names.SCAN:
                continue  # it tells this player nothing, and recycling SCAN wakes no sentry
            after = bytearray(state)
            rules.next_beat(after, rules.dealt_card_is).play(move)
            if table.result(after) not in (names.PLAYING, names.WON):
                continue
            position, origins = reduce(after)
            key = (position, bytes(after[layout.ROW + origin] for origin in origins))
            if beats < earliest.get(key, beats + 1):
                earliest[key] = beats
                to_go = pace.fewest_beats(after)
                if to_go <= pace.beats_left(after):
                    heappush(
                        frontier, (beats + to_go, -beats, next(arrival), (*played, move), after)
                    )
    return None
