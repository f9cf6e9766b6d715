"""Measures an encounter's words against the screen, and breaks them into lines."""

from pathlib import Path

from core.gfx.canvas import WIDTH
from core.survival.terms import changes, tags
from host_sim.packing.encounter_table import FORECAST_WORDS, WORDS, Encounter, Option, Outcome
from host_sim.packing.survival_rows import Row, rows_in
from host_sim.support import typeface
from host_sim.support.content_files import read_toml

_LINES = 6  # between the title and the bottom line, for the story and the options
_TALE_LINES = 4
_EPILOGUE_LINES = 2
_NAME_ROOM = 72
_ROW_ROOM = WIDTH - 5
_SUMMARY_ROOM = WIDTH - 12


class Layout:
    """The screen's own words, and the names of what an outcome can give."""

    def __init__(self, folder: Path) -> None:
        self._items = rows_in(folder / "items.toml")
        self._knacks = rows_in(folder / "knacks.toml")
        loot = [_name(item) for item in self._items if item.cards()]
        self._widest_loot = max(loot, key=typeface.width, default="")
        self._words = read_toml(WORDS)["encounter"]
        self._nothing = read_toml(FORECAST_WORDS)["survival"]["forecast"]["nothing"]

    def broken(self, text: str) -> str:
        """Return text with a newline wherever the screen needs one."""
        return "\n".join(typeface.wrap(text, WIDTH))

    def locked(self, option: Option) -> str:
        """Return as many of an option's needs as the bottom line can name."""
        names = [need.label for need in option.needs]
        lines = [
            self._words["needs"].format("/".join(names[:end])) for end in range(len(names), 0, -1)
        ]
        return next((line for line in lines if typeface.width(line) <= WIDTH), "")

    def check(self, row: Encounter) -> None:
        """Refuse a row with words that do not fit."""
        self._line(row.source, "`name`", row.name, _NAME_ROOM)
        self._lines(row.source, "`story`", row.story, _LINES - len(row.options))
        for option in row.options:
            self._check_option(option)

    def _check_option(self, option: Option) -> None:
        source = option.source
        odds = " ♦88-100%" if option.trigger else " 100%" if option.tn else ""
        may_warn = any(
            effect.kind == changes.WOUND
            for one in (option.success, option.failure)
            for effect in one.effects
        )
        mark = "☠" if may_warn or option.price.effects else ""
        value = (_listed(option.price) + odds).strip()
        self._line(
            source, "`label`, with its price and odds,", f"{option.label} {mark}{value}", _ROW_ROOM
        )
        results = [_listed(one) or self._nothing for one in (option.success, option.failure)]
        prospects = self._words["either"].format(*results) if option.tn else results[0] + "..."
        self._line(source, "what it gives", prospects, WIDTH)
        for prefix, outcome in (("", option.success), ("fail_", option.failure)):
            self._line(source, f"`{prefix}get`", _listed(outcome), _SUMMARY_ROOM)
            self._lines(source, f"`{prefix}say`", outcome.tale, _TALE_LINES)
            if gains := self._gains(outcome):
                what = f"`{prefix}say`, above {gains.splitlines()[0]!r},"
                self._lines(source, what, f"{outcome.tale}\n{gains}", _LINES)
            self._lines(source, f"`{prefix}epilogue`", outcome.epilogue, _EPILOGUE_LINES)

    def _gains(self, outcome: Outcome) -> str:
        """Return the most that can stand below a tale: what was gained, and a want of room."""
        names, may_overflow = [], False
        for effect in outcome.effects:
            if effect.kind == changes.LOOT:
                names += [self._widest_loot] * effect.number
            elif effect.kind in (changes.ITEM, changes.AUGMENT):
                names.append(effect.label)
            elif effect.kind == changes.KNACK:
                names.append(_name(self._knacks[effect.number - 1]))
            if effect.kind == changes.ITEM:
                mask = self._items[effect.number].tags()
                may_overflow |= not mask or bool(mask & tags.PROVISION)
            may_overflow |= effect.kind == changes.FOOD
        return "\n".join(filter(None, [", ".join(names), self._words["no_room"] * may_overflow]))

    def _line(self, source: Row, what: str, text: str, room: int) -> None:
        if problem := typeface.misfit(text, room):
            source.refuse(f"{what} {problem}")

    def _lines(self, source: Row, what: str, text: str, most: int) -> None:
        if problem := typeface.misfit(text, WIDTH, most):
            source.refuse(f"{what} {problem}")


def _name(row: Row) -> str:
    return str(row.fields.get("name", row.key))  # its own table's packer names any slip


def _listed(outcome: Outcome) -> str:
    shown = [effect for effect in outcome.effects if effect.kind != changes.LATER]
    return ", ".join(effect.label for effect in shown)
