"""Refuses a row of survival's tables whose words overflow any screen that shows them."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from core.gfx.canvas import WIDTH
from host_sim.packing.survival_rows import TAGS, Row, rows_in
from host_sim.support import typeface
from host_sim.support.content_files import CONTENT, read_toml

_SURVIVAL = CONTENT / "survival"
_NOTE_ROOM = WIDTH - 1
_ABOUT_ROOM = WIDTH - 4
_TITLE_ROOM = WIDTH - 10
_BESIDE_A_PICTURE = WIDTH - 36
_PAGE_LINES = 6
_LINES_BELOW_A_PICTURE = 3
_FLASH_ROOM = 93
# The pixels for a name where it has least.
_NAME_ROOMS = {
    "items": 66,  # between a place's picture and the AP
    "enemies": 58,  # beside the map, behind a skull
    "places": 50,  # in its header, between its card and a party's turn
    "fracture_places": 50,
    "terrains": 62,  # beside the map
    "backgrounds": 70,  # in the Memorial, between a name and a day
    "knacks": 84,
    "augments": 68,  # among the projects, after "Study"
    "upgrades": 66,  # in a place's list
    "events": 70,  # on the sheet
    "endings": 56,  # beside the start that it opens
    "starts": 56,
    "intents": 36,  # in a fight, between the beats and its stance
}


def check(folder: Path) -> None:
    """Raise UserError for the first misfit, in tables that have no other slip."""
    screens = _Screens(folder)
    for table, room in _NAME_ROOMS.items():
        for row in screens.rows[table]:
            _fit(row, "`name`", row.fields["name"].strip(), room)
            _fit(row, "`about`", row.fields["about"].strip(), _ABOUT_ROOM, 2)
            screens.check_tellings(table, row)
    for row in screens.rows["endings"]:
        _fit(row, "`tale`", row.fields["tale"], WIDTH, _LINES_BELOW_A_PICTURE)
    for row in rows_in(folder / "stories.toml"):
        for line in row.fields["lines"]:
            _fit(row, "each of `lines`", line, _FLASH_ROOM, _PAGE_LINES - 1)
    screens.check_tag_lines()
    screens.check_tools()
    screens.check_backgrounds()


class _Screens:
    """The sentences that a row's words are put into."""

    def __init__(self, folder: Path) -> None:
        self.rows = {table: rows_in(folder / f"{table}.toml") for table in _NAME_ROOMS}
        self._words = read_toml(_SURVIVAL / "screens.toml")["survival"]
        self._pages = read_toml(_SURVIVAL / "story" / "tables" / "events.toml")
        self._flashes = read_toml(_SURVIVAL / "story" / "tables" / "flashes.toml")
        words = read_toml(folder / "words.toml")["tags"]
        self._tags = {mask: words[key][0] for key, mask in TAGS.items()}

    def tag_names(self, mask: int) -> list[str]:
        return [name for tag, name in self._tags.items() if mask & tag]

    def check_tellings(self, table: str, row: Row) -> None:
        """Check each page and each flash that tells of a row of this table."""
        name, about = row.fields["name"].strip(), row.fields["about"].strip()
        for event, title, sentence in _tellings(self._pages, table):
            told = about
            if event == "FOUND":
                told += "".join(f" [{tag}]" for tag in self.tag_names(row.tags()))
            fields = {"name": name, "about": told, "a": 14, "b": 14, "key": row.key}
            what = f"the page that tells {event}"
            _fit(row, f"the title of {what}", title.format(**fields), _TITLE_ROOM)
            _fit(row, what, sentence.format(**fields), _BESIDE_A_PICTURE, _PAGE_LINES)
        for _, _, sentence in _tellings(self._flashes, table):
            if "{about}" not in sentence:  # those have a shorter form
                _fit(row, "`name`, in a fight,", sentence.format(name=name, a=9, b=9), _FLASH_ROOM)

    def check_tag_lines(self) -> None:
        """Check the rows whose tags are listed on one line. A place's join a terrain's."""
        terrains = [terrain.tags() for terrain in self.rows["terrains"]]
        for table in ("items", "backgrounds", "places", "fracture_places"):
            for row in self.rows[table]:
                masks = [row.tags()]
                if table.endswith("places"):
                    cards = row.cards() + row.cards("fracture_cards")
                    masks = [row.tags() | terrains[card % len(terrains)] for card in cards]
                    if typeface.width(row.fields["about"]) > WIDTH:  # which leaves them no line
                        continue
                for mask in masks:
                    _fit(row, "`tags`", " ".join(self.tag_names(mask)), _NOTE_ROOM)

    def check_tools(self) -> None:
        for row in self.rows["items"]:
            if row.tags() & TAGS["tool"]:
                for sentence in self._words["check"]["tool"].values():
                    note = sentence.format(row.fields["name"].strip(), 2, 9)
                    _fit(row, "`name`, as a Tool's,", note, _NOTE_ROOM)

    def check_backgrounds(self) -> None:
        items = self.rows["items"]
        ids = {item.key: number for number, item in enumerate(items)}
        for row in self.rows["backgrounds"]:
            gear = [items[at] for at in [*row.choices("gear", ids), ids["supplies"]]]
            page = self._words["create"]["sheet"].format(
                row.fields["about"].strip(),
                " ".join(f"[{tag}]" for tag in self.tag_names(row.tags())),
                ", ".join(item.fields["name"].strip() for item in gear),
            )
            _fit(row, "its first page, with its `gear`,", page, _BESIDE_A_PICTURE, _PAGE_LINES)


def _tellings(tellings: dict[str, Any], table: str) -> Iterator[tuple[str, str, str]]:
    for event, telling in tellings.items():
        if telling.get("names") == table:
            said = telling["say"]
            for sentence in [said] if isinstance(said, str) else said:
                yield event, telling.get("title", ""), sentence


def _fit(row: Row, what: str, text: str, room: int, most_lines: int = 1) -> None:
    if problem := typeface.misfit(text, room, most_lines):
        row.refuse(f"{what} {problem}")
