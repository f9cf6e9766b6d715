"""A dive's lesson: the moves that the guide asks for, and what is left to the player."""

from typing import NamedTuple

from core.dive import layout, moves, names, rules, table
from host_sim.dive import notation
from host_sim.dive.catalogue import Dive, dives
from host_sim.dive.dive_file import Part, dive_files
from host_sim.dive.verdict import judge
from host_sim.support.errors import UserError


class Lesson(NamedTuple):
    guided: notation.Line
    speeches: list[list[str]]  # the pages before each guided move, and then after them all
    spare: int
    farewell: str


def read(number: int) -> Lesson:
    """Return a dive's lesson, or name the first slip in it."""
    return read_part(dive_files()[number].lesson, dives()[number])


def read_part(part: Part, dive: Dive) -> Lesson:
    steps = part.get("steps", list)
    if not all(step and type(step) is list and {*map(type, step)} == {str} for step in steps):
        raise part.fault('steps must each be like ["b1", "What the guide says first."]')
    text = " ".join([part.get("table", str), *(step[0] for step in steps)])
    try:
        line = notation.parse_play(dive, text)
    except UserError as error:
        raise part.fault(str(error)) from None
    if len(line.moves) != len(steps):
        raise part.fault("steps must each have one move, and table none")
    if (verdict := judge(line)).result != "playing":
        raise part.fault(f"steps must leave the dive in play, not {verdict}")
    if not 0 <= part.get("spare", int) < len(line.row):
        raise part.fault(f"spare must be from 0 to {len(line.row) - 1}")
    speeches = [*(step[1:] for step in steps), part.texts("alone")]
    lesson = Lesson(line, speeches, part.get("spare", int), part.get("farewell", str))
    if (left := len(table.living(_handed_over(lesson)))) <= lesson.spare:
        raise part.fault(f"spare must be under the {left} cards that the steps leave")
    return lesson


def check_can_be_passed(number: int) -> None:
    """Search the kills that are left to the player. This is too slow to do at every start."""
    lesson = read(number)
    frontier, seen = [_handed_over(lesson)], set()
    for position in frontier:
        for move in moves.legal(position):
            after = bytearray(position)
            rules.play(after, move)
            if table.result(after) <= names.WON and len(table.living(after)) <= lesson.spare:
                return
            key = bytes(after[layout.HAND : layout.ROW]), table.beat(after)
            if table.result(after) == names.PLAYING and key not in seen:
                seen.add(key)
                frontier.append(after)
    raise dive_files()[number].lesson.fault(
        f"cannot be passed: after its steps, no play gets down to spare = {lesson.spare} in time"
    )


def _handed_over(lesson: Lesson) -> bytearray:
    state = lesson.guided.opening()
    for move in lesson.guided.moves:
        rules.play(state, move)
    return state
