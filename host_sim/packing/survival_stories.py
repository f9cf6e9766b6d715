"""Packs what ties survival's tables into stories: their hunters, Guardians and endings."""

import re
from collections.abc import Iterator
from pathlib import Path

from core.survival.terms import ranks
from core.survival.terms.fight_balance import FORMS
from host_sim.packing.archive import Entry
from host_sim.packing.survival_rows import Row, read_rows, rows_in
from host_sim.packing.text import encode

_FIELDS = "opens hunters guardian lines last"
_MOST_STORIES = 7
LONGEST_LINE = 100  # what truly fits is measured in pixels, by survival_fit


def read(folder: Path) -> list[Row]:
    """Return the rows of stories.toml."""
    return read_rows(folder / "stories.toml", _FIELDS, _MOST_STORIES)


def ids(folder: Path, table: str) -> dict[str, int]:
    """Return the number of each row of a table that counts from 1."""
    return {row.key: number for number, row in enumerate(rows_in(folder / f"{table}.toml"), 1)}


def enemy_ranks(folder: Path) -> dict[int, int]:
    """Return the rank of each enemy that a story names."""
    enemies = ids(folder, "enemies")
    found: dict[int, int] = {}
    for story in read(folder):
        found |= dict.fromkeys(story.choices("hunters", enemies), ranks.HUNTER)
        found[story.choice("guardian", enemies)] = ranks.GUARDIAN
    return found


def called_encounters(folder: Path) -> set[int]:
    """Return the encounters that a story or a hunter brings, and that are never drawn."""
    known = ids(folder, "encounters")
    called = {story.choice(field, known) for story in read(folder) for field in ("opens", "last")}
    return called | {row.choice("spoils", known, 0) for row in rows_in(folder / "enemies.toml")} - {
        0
    }


def words_given(encounter: Row) -> set[str]:
    """Return every word of what an encounter's options give. Its own packer names any slip."""
    options = [one for one in encounter.listed("option") if isinstance(one, dict)]
    given = [option.get(field, "") for option in options for field in ("get", "fail_get")]
    return set(re.findall(r"\w+", str(given).lower()))


def columns(folder: Path) -> Iterator[Entry]:
    """Yield each story's columns, and the story that each ending belongs to."""
    stories, enemies, known = read(folder), ids(folder, "enemies"), ids(folder, "encounters")
    yield "table.stories.count", 0, bytes([len(stories)])
    for field, rows in (("opens", known), ("last", known), ("guardian", enemies)):
        yield f"table.stories.{field}", 0, bytes(story.choice(field, rows) for story in stories)
    for number, story in enumerate(stories):
        if not story.listed("hunters"):
            story.refuse("needs `hunters`: at least one row of enemies.toml")
        yield "table.stories.hunters", number, bytes(story.choices("hunters", enemies))
        for form, line in enumerate(story.listed("lines", FORMS)):
            yield "table.stories.lines", number * FORMS + form, encode(str(line))
    encounters = rows_in(folder / "encounters.toml")
    offered = [words_given(encounters[story.choice("last", known) - 1]) for story in stories]
    owners = [0]
    for number, ending in enumerate(rows_in(folder / "endings.toml"), 1):
        owners += [at for at, words in enumerate(offered) if ending.key in words][:1]
        if len(owners) <= number:
            ending.refuse("can never be reached: no story's `last` encounter gives it")
        yield "table.endings.tale", number, encode(ending.text("tale", LONGEST_LINE))
    yield "table.endings.story", 0, bytes(owners)
