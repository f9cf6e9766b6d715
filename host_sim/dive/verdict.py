"""Plays a line of notation by the game's own rules, and says how it stands."""

from dataclasses import dataclass

from core.dive import moves, names, rules, table
from host_sim.dive.notation import Line, spell

RESULTS = {
    names.PLAYING: "playing",
    names.WON: "won",
    names.EXECUTED: "executed",
    names.TRACED: "traced",
}
CAUSES = {
    names.BY_TICK: "tick",
    names.BY_JAM: "jam",
    names.BY_WARDEN: "warden",
    names.BY_CHAIN: "chain",
    names.BY_SENTRY: "sentry",
    names.BY_WATCHDOG: "watchdog",
    names.BY_PIN: "pin",
    names.BY_MUTEX: "mutex",
    names.BY_ECHO: "echo",
    names.BY_CRON: "cron",
}


@dataclass(frozen=True)
class Verdict:
    result: str
    cause: str | None
    beats: int
    scans: str
    slot: int | None = None  # of the card that flipped, from 1
    move: str | None = None  # the one that was illegal

    def __str__(self) -> str:
        words = f"{self.result} after {self.beats} beat{'' if self.beats == 1 else 's'}"
        if self.cause:
            words += f": {self.cause} flipped slot {self.slot}"
        if self.move:
            words += f": {self.move} cannot be played"
        return words + (f" (scanned {self.scans})" if self.scans else "")


def judge(line: Line) -> Verdict:
    state = line.opening()
    scans = ""
    for move in line.moves:
        if move not in moves.legal(state):
            return Verdict("illegal", None, table.beats_played(state), scans, move=spell(move))
        if moves.verb(move) == names.SCAN:
            scans += names.LETTERS[table.kind(state, moves.slot(move))]
        rules.play(state, move)
    cause = CAUSES.get(table.cause(state))
    slot = table.flipped_slot(state) + 1 if cause else None
    return Verdict(RESULTS[table.result(state)], cause, table.beats_played(state), scans, slot)
