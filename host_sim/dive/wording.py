"""Refuses a dive whose words are missing, or do not fit their places on the screen."""

import re

from core.gfx.canvas import WIDTH
from core.ui import pages
from host_sim.dive.catalogue import dives
from host_sim.dive.dive_file import Part, dive_files
from host_sim.dive.lesson import Lesson
from host_sim.support import typeface
from host_sim.support.content_files import CONTENT, read_text, read_toml

_TITLE_ROOM = WIDTH - 22  # between the rule's start and a count of pages
_LINES_BELOW_THE_ROW = 3
_SPEECH_ROOM = WIDTH - 9
_STORY_LINES = 6
_GUTTER = 4
_PORTRAIT = re.compile(r"^\s*\[\s*dive\.portrait\.(\w+)\s*\]\s+([#.]+)", re.MULTILINE)


class Wording:
    """The topics and portraits that a briefing may name."""

    def __init__(self) -> None:
        self._topics = set(read_toml(CONTENT / "dive" / "codex.toml")["dive"]["codex"])
        art = read_text(CONTENT / "dive" / "portraits.art")
        self._portrait_widths = {name: len(row) for name, row in _PORTRAIT.findall(art)}

    def check(self, number: int, lesson: Lesson) -> None:
        """Raise UserError for the first slip in a dive's words."""
        file = dive_files()[number]
        self._check_briefing(number, file.briefing)
        if len(file.loadouts()) > 1:
            for loadout in file.loadouts():
                _fit(loadout, "says", loadout.get("says", str), WIDTH, _LINES_BELOW_THE_ROW)
        check_lesson(file.lesson, lesson)

    def _check_briefing(self, number: int, part: Part) -> None:
        poster = part.get("poster", str)
        for topic in (poster, *part.get("topics", str).split()):
            if topic not in self._topics:
                raise part.fault(f"names {topic!r}, which is not a topic in codex.toml")
        if poster not in self._portrait_widths:
            raise part.fault(f"poster {poster!r} has no [dive.portrait.{poster}] in portraits.art")
        _fit(part, "title", f"DIVE {number}: {part.get('title', str)}", _TITLE_ROOM)
        _fit(part, "teaser", part.get("teaser", str), WIDTH)
        _fit(part, "law", part.get("law", str), WIDTH, _LINES_BELOW_THE_ROW)
        if ("LAW" in part.get("law", str)) != dives()[number].has_law():
            raise part.fault("law must say LAW if `never` rules out a row, and only then")
        room = WIDTH - self._portrait_widths[poster] - _GUTTER
        for passage in part.get("story", str).split("\f"):
            for page in pages.split(typeface.wrap(passage, room), _STORY_LINES):
                _fit(part, "story", "\n".join(page), room, _STORY_LINES)
                if len(" ".join(page).split()) < 2:
                    raise part.fault(f"story has a page of under two words: {passage!r}")


def check_lesson(part: Part, lesson: Lesson) -> None:
    keys = [f"step {at}" for at in range(1, len(lesson.speeches))] + ["alone", "farewell"]
    for key, speech in zip(keys, [*lesson.speeches, [lesson.farewell]], strict=True):
        for page in "\f".join(speech).split("\f"):
            _fit(part, key, page, _SPEECH_ROOM, _LINES_BELOW_THE_ROW)
            if len(page.split()) == 1:
                raise part.fault(f"{key} has a page of one word: {page!r}")
    if not lesson.farewell.strip():
        raise part.fault("farewell is empty, and the lesson ends on its last page")


def _fit(part: Part, key: str, text: str, room: int, most_lines: int = 1) -> None:
    if problem := typeface.misfit(text, room, most_lines):
        raise part.fault(f"{key} {problem}")
