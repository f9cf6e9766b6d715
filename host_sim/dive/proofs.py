"""The solver's results, kept as files of notation: one winning line for each dealt row."""

from functools import cache
from pathlib import Path

from core.dive.names import BEATS
from host_sim.dive import notation
from host_sim.dive.catalogue import Dive
from host_sim.dive.dive_file import TABLES, dive_files
from host_sim.dive.verdict import judge
from host_sim.support.content_files import read_text
from host_sim.support.errors import UserError


def path(dive: Dive) -> Path:
    return TABLES / "proofs" / f"{dive.number:02}.txt"


def dealt_rows(dive: Dive) -> list[str]:
    """Return the rows that a dive deals, sorted."""
    return sorted({words[1] for words in _lines(dive)})


def par(dive: Dive, loadout: int = 0) -> int:
    """Return the cycles that the proven strategy takes in its worst row."""
    heading = 2 if len(dive.loadouts) == 1 else 3
    beats = max(
        len(words) - heading
        for words in _lines(dive)
        if heading == 2 or words[2] == "@" + dive.loadouts[loadout].hand
    )
    return -(-beats // BEATS)


@cache
def _lines(dive: Dive) -> list[list[str]]:
    # Every command packs these at start-up, so they are split and not parsed.
    text = read_text(path(dive)) if path(dive).exists() else ""
    lines = [line.split() for line in text.splitlines() if line[:1].isdigit()]
    hands = {f"@{loadout.hand}" for loadout in dive.loadouts if len(dive.loadouts) > 1}
    if not (
        lines
        and {words[1] for words in lines} <= set(dive.lawful_rows())
        and hands <= {words[2] for words in lines}
        and dive.fixed_row in {words[1] for words in lines}
        and _still_wins(max(lines, key=len))
    ):
        raise dive_files()[dive.number].rules.fault(
            f"dive {dive.number} has no proof that fits it: run `make proof DIVE={dive.number}`"
        )
    return lines


def _still_wins(words: list[str]) -> bool:
    """One line is enough to notice most edits of the hand, the powers and the trace."""
    try:
        line = notation.parse_line(" ".join(words))
    except UserError:
        return False
    return line is not None and judge(line).result == "won"
