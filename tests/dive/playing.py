"""Helpers that play lines of notation, and dives at random."""

from dataclasses import replace
from functools import cache

from core.dive import layout, moves, names, rules, table
from host_sim.descent_tables.catalogue import spell_kit
from host_sim.descent_tables.offers import pairs
from host_sim.dive.catalogue import dives
from host_sim.dive.notation import Line, parse_line, parse_move, spell
from host_sim.dive.proofs import path
from host_sim.dive.verdict import judge

EVERY_LOADOUT = [
    (dive.number, loadout) for dive in dives().values() for loadout in range(len(dive.loadouts))
]


def parse_any(text):
    """Return a line of a dive, or one of the Descent such as "Mail Queue/000 MMTX s1"."""
    if text[0].isdigit():
        return parse_line(text)
    name, rest = text.split("/")
    rungs, row, *tokens = rest.split()
    (pair,) = (one for one in pairs() if (one.roster.name, spell_kit(one.kit)) == (name, rungs))
    return Line(pair.roster.dive, row, pair.kit, tuple(map(parse_move, tokens)))


def verdict(text):
    """Return the cause of a death, or else the result."""
    found = judge(parse_line(text))
    return found.cause or found.result


def after(text):
    line = parse_line(text)
    state = line.opening()
    play_on(state, line.moves)
    return state


def play_on(state, played):
    for move in played:
        assert move in moves.legal(state), spell(move)
        rules.play(state, move)


def events(text):
    """Return what the last move of a line shows, without the snapshots."""
    start, _, last = text.rpartition(" ")
    return [
        (event.what, event.slot, event.other)
        for event in rules.play(after(start), parse_move(last))
    ]


def row_after(text):
    return row_left(after(text))


def row_left(state):
    return "".join(names.LETTERS[table.kind(state, slot)] for slot in range(table.width(state)))


def offered(text):
    return " ".join(spell(move) for move in moves.legal(after(text)))


@cache
def proven_lines(number, loadout=0):
    lines = map(parse_line, path(dives()[number]).read_text().splitlines())
    return [line for line in lines if line and line.loadout == loadout]


def screen(state):
    """Return all that a scene may draw of a table."""
    per_slot = (
        table.is_alive,
        table.is_sideways,
        table.is_alerted,
        table.face,
        table.cast_age,
        table.cast_verb,
        table.cast_payment,
    )
    cards = [tuple(read(state, slot) for read in per_slot) for slot in range(table.width(state))]
    return (*cards, *table.hand(state), table.ram(state), table.beat(state), table.result(state))


def sight(told):
    """Return all that a player learns from a move's events."""
    return tuple((event.what, event.slot, event.other, screen(event.after)) for event in told)


def wander(random, number, loadout=0, care=0.9):
    """Return a finished line that leaves a proven one somewhere, and goes on at random.

    With chance `care`, a random move is one that its own row survives.
    """
    start = random.choice(proven_lines(number, loadout))
    state = start.opening()
    played = list(start.moves[: random.randrange(len(start.moves) * 2 // 3)])
    play_on(state, played)
    while choices := moves.legal(state):
        random.shuffle(choices)
        is_careful = random.random() < care
        move = next((m for m in choices if not is_careful or survives(state, m)), choices[0])
        rules.play(state, move)
        played.append(move)
    return replace(start, moves=tuple(played))


def survives(state, move, lost=None):
    """Tell by brute force, on one known row, whether any play after `move` avoids a flip."""
    lost = set() if lost is None else lost
    state = bytearray(state)
    rules.play(state, move)
    key = bytes(state[layout.POSITION : layout.TABLE_SIZE])
    if table.result(state) == names.EXECUTED or key in lost:
        return False
    threats = (table.is_sideways, table.is_alerted, table.cast_age)
    is_threatened = any(has(state, slot) for has in threats for slot in table.living(state))
    if table.result(state) != names.PLAYING or not is_threatened:
        return True
    lost.add(key)
    choices = sorted(moves.legal(state), key=lambda move: moves.verb(move) < names.RECYCLE)
    return any(survives(state, choice, lost) for choice in choices)
