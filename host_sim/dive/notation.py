"""Reads and writes lines of play: `DIVE ROW [@HAND] MOVE...`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import TextIO

from core.dive import moves, names
from host_sim.dive.catalogue import SCRIPT_LETTERS, Dive, dives
from host_sim.support.errors import UserError, quote

MAX_LINE_BYTES = 64 * 1024

_CAST_LETTERS = {names.CONDENSE: "b", names.SILENT: "q", names.FAST: "f", names.PERMANENT: "p"}
_TOKEN = re.compile(r"[^\s,\ufeff]+")  # files joined end to end keep their byte-order marks


@dataclass(frozen=True)
class Line:
    dive: Dive
    row: str
    loadout: int = 0
    moves: tuple[int, ...] = ()

    def __str__(self) -> str:
        words = [str(self.dive.number), self.row]
        if len(self.dive.loadouts) > 1:
            words.append("@" + self.dive.loadouts[self.loadout].hand)
        return " ".join(words + [spell(move) for move in self.moves])

    def opening(self) -> bytearray:
        return self.dive.opening(self.row, self.loadout)


def spell(move: int) -> str:
    """Return a move's token."""
    verb, slot, script = moves.verb(move), moves.slot(move) + 1, SCRIPT_LETTERS[moves.script(move)]
    if verb < names.SCRIPTS:
        return f"{SCRIPT_LETTERS[verb]}{slot}"
    if verb in _CAST_LETTERS:
        return f"{_CAST_LETTERS[verb]}{slot}+{script}"
    return {names.RECYCLE: f"r{script}", names.UPGRADE: f"u{script}", names.STALL: "x"}[verb]


def read_lines(file: TextIO) -> Iterator[Line]:
    """Yield each line of play in a file, keeping only one in memory."""
    for number, text in enumerate(iter(lambda: file.readline(MAX_LINE_BYTES + 1), ""), 1):
        try:
            if len(text.removesuffix("\n").encode()) > MAX_LINE_BYTES:
                raise UserError(f"longer than {MAX_LINE_BYTES // 1024} KB")
            if "\0" in text:
                raise UserError("not text")
            line = parse_line(text)
        except UserError as error:
            raise UserError(f"line {number}: {error}") from None
        if line:
            yield line


def parse_line(text: str) -> Line | None:
    """Return a line of play, or None if there is only space and comment."""
    tokens = _TOKEN.findall(text.partition("#")[0])
    if not tokens:
        return None
    return parse_play(parse_dive(tokens[0]), " ".join(tokens[1:]))


def parse_play(dive: Dive, text: str) -> Line:
    """Return a line of play from all that follows its dive."""
    tokens = _TOKEN.findall(text)
    if not tokens:
        raise UserError(f"a row such as {dive.fixed_row} must follow the dive '{dive.number}'")
    row = parse_row(dive, tokens.pop(0))
    loadout = parse_loadout(dive, tokens.pop(0)) if tokens and tokens[0][0] == "@" else 0
    return Line(dive, row, loadout, tuple(parse_move(token) for token in tokens))


def parse_dive(token: str) -> Dive:
    for number, dive in dives().items():
        if token.lstrip("0") == str(number):
            return dive
    raise UserError(f"{quote(token)} is not a dive: they run from 1 to {len(dives())}")


def parse_row(dive: Dive, token: str) -> str:
    if sorted(token.upper()) != sorted(dive.fixed_row):
        raise UserError(
            f"{quote(token)} is not a row of dive {dive.number}: give an order of {dive.fixed_row}"
        )
    return token.upper()


def parse_loadout(dive: Dive, token: str) -> int:
    for index, loadout in enumerate(dive.loadouts):
        if sorted(token.lower().removeprefix("@")) == sorted(loadout.hand):
            return index
    hands = ", ".join("@" + loadout.hand for loadout in dive.loadouts)
    raise UserError(f"{quote(token)} is not a loadout of dive {dive.number}: it has {hands}")


def parse_move(token: str) -> int:
    try:
        return _moves_by_token()[token.lower()]
    except KeyError:
        raise UserError(f"{quote(token)} is not a move, such as s3, h3, b3+s, rs or x") from None


@cache
def _moves_by_token() -> dict[str, int]:
    """Return all that is well formed. A slot that the row lacks is for the rules to refuse."""
    return {
        spell(move): move
        for verb in range(names.UPGRADE + 1)
        for slot in (range(9) if verb < names.RECYCLE else [0])
        for script in (range(names.SCRIPTS) if names.MOVE < verb != names.STALL else [0])
        for move in [moves.make(verb, slot, script)]
    }
