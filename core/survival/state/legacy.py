"""What outlasts a campaign: the endings reached, and the encounters met.

It follows the best scores in `save.scores`. Each ending opens the start with the same number.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival.state import encounter_marks, tables

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign

_ENDINGS_AT: Final = 6
_NEXT_STORY_AT: Final = 7
_MET_AT: Final = 8


def has_ended(past: bytearray, ending: int) -> bool:
    """Say whether an ending has been reached."""
    return bool(past[_ENDINGS_AT] >> ending & 1)


def has_starts(past: bytearray) -> bool:
    """Say whether there is any choice of start."""
    return bool(past[_ENDINGS_AT])


def has_met(past: bytearray, encounter: int) -> bool:
    """Say whether an encounter has been answered."""
    return bool(past[_MET_AT + (encounter >> 3)] >> (encounter & 7) & 1)


def meet(past: bytearray, game: Campaign, encounter: int) -> None:
    """Keep an encounter that has just been answered, and any ending that it brought."""
    past[_MET_AT + (encounter >> 3)] |= 1 << (encounter & 7)
    past[_ENDINGS_AT] |= 1 << game.ending & ~1


def hand_down(past: bytearray, game: Campaign) -> None:
    """Give a new campaign the story with the fewest endings reached, and put what is known last."""
    owners = tables.column("endings.story")
    count = tables.count(tables.STORIES)
    reached = [owners[row] for row in range(1, len(owners)) if has_ended(past, row)]
    turns = [(past[_NEXT_STORY_AT] + later) % count for later in range(count)]
    game.story = min([(reached.count(story), turns.index(story), story) for story in turns])[2]
    past[_NEXT_STORY_AT] = game.story + 1
    for row, weight in enumerate(tables.column("encounters.weight")):
        if weight and has_met(past, row):
            encounter_marks.note(game, row, encounter_marks.STALE)
