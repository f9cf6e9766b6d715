"""Packs the dives' lessons, whose moves are written in the dive notation."""

from collections.abc import Iterator

from host_sim.dive import notation
from host_sim.packing.archive import Entry
from host_sim.packing.text import encode
from host_sim.support.content_files import CONTENT, read_toml
from host_sim.support.errors import UserError

LESSONS = CONTENT / "dive" / "tables" / "lessons.toml"


def entries() -> Iterator[Entry]:
    """Yield each lesson's table, its guided moves, and the words before each move and after all."""
    for number, lesson in read_toml(LESSONS).items():
        tokens = [step[0] for step in lesson["steps"]]
        try:
            line = notation.parse_line(" ".join([number, lesson["table"], *tokens]))
        except UserError as error:
            raise UserError(f"{LESSONS}: lesson {number}: {error}") from None
        assert line
        dive = line.dive.number
        yield "lesson.row", dive, encode(line.row)
        yield "lesson.loadout", dive, bytes([line.loadout])
        yield "lesson.spare", dive, bytes([lesson["spare"]])
        yield "lesson.moves", dive, b"".join(move.to_bytes(2, "big") for move in line.moves)
        yield "lesson.farewell", dive, encode(lesson["farewell"])
        speeches = ["\f".join(step[1:]) for step in lesson["steps"]] + ["\f".join(lesson["alone"])]
        for played, speech in enumerate(speeches):
            yield f"lesson.speech.{dive}", played, encode(speech)
