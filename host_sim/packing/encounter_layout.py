"""Measures an encounter's words against the screen, and breaks them into lines."""

from core.gfx.canvas import WIDTH
from core.survival.terms import changes
from host_sim.packing.encounter_table import FORECAST_WORDS, WORDS, Encounter, Option, Outcome
from host_sim.packing.glyphs import glyphs
from host_sim.packing.survival_rows import Row
from host_sim.support.content_files import read_toml

_LINES = 6  # between the title and the bottom line, for the story and the options
_TALE_LINES = 4
_EPILOGUE_LINES = 2
_NAME_ROOM = 72
_ROW_ROOM = WIDTH - 5
_SUMMARY_ROOM = WIDTH - 12


class Layout:
    """The font's widths, and the screen's own words."""

    def __init__(self) -> None:
        self._widths = {character: len(shape) for character, shape in glyphs().items()}
        self._words = read_toml(WORDS)["encounter"]
        self._nothing = read_toml(FORECAST_WORDS)["survival"]["forecast"]["nothing"]

    def width(self, text: str) -> int:
        """Return the pixels that a line takes."""
        return sum(self._widths[character] for character in text)

    def broken(self, text: str) -> str:
        """Return text with a newline wherever the screen needs one."""
        lines: list[str] = []
        for word in text.split():
            if lines and self.width(f"{lines[-1]} {word}") <= WIDTH:
                lines[-1] += " " + word
            else:
                lines.append(word)
        return "\n".join(lines)

    def locked(self, option: Option) -> str:
        """Return as many of an option's needs as the bottom line can name."""
        names = [need.label for need in option.needs]
        lines = [
            self._words["needs"].format("/".join(names[:end])) for end in range(len(names), 0, -1)
        ]
        return next((line for line in lines if self.width(line) <= WIDTH), "")

    def check(self, row: Encounter) -> None:
        """Refuse a row with words that do not fit."""
        self._line(row.source, "`name`", row.name, _NAME_ROOM)
        self._lines(row.source, "story", row.story, _LINES - len(row.options))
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
            self._lines(source, prefix + "say", outcome.tale, _TALE_LINES)
            self._lines(source, prefix + "epilogue", outcome.epilogue, _EPILOGUE_LINES)

    def _line(self, source: Row, what: str, text: str, room: int) -> None:
        if (over := self.width(text) - room) > 0:
            source.refuse(f"{what} is {over} pixels too wide for the screen: {text!r}")

    def _lines(self, source: Row, field: str, text: str, most: int) -> None:
        lines = self.broken(text).split("\n")
        if len(lines) > most:
            source.refuse(
                f"`{field}` must fit {most} lines: no room for {' '.join(lines[most:])!r}"
            )
        for line in lines:
            self._line(source, f"`{field}`", line, WIDTH)


def _listed(outcome: Outcome) -> str:
    shown = [effect for effect in outcome.effects if effect.kind != changes.LATER]
    return ", ".join(effect.label for effect in shown)
