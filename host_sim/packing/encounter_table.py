"""Reads encounters.toml, naming the row and field of any slip."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple, TypeVar

from core.survival.terms import changes
from core.survival.terms import encounter_terms as terms
from host_sim.packing.survival_rows import INFLICTED, TAGS, TRIGGERS, Row, constants, read_rows
from host_sim.packing.text import encode
from host_sim.support.content_files import CONTENT, read_toml
from host_sim.support.errors import UserError

WORDS = CONTENT / "survival" / "encounter_words.toml"
FORECAST_WORDS = CONTENT / "survival" / "forecasts.toml"
Value = TypeVar("Value")
MOST_AMOUNT = 30
_LONGEST_TEXT = 200  # what truly fits is measured in pixels, by encounter_layout
_KINDS = constants(changes)
_SETTINGS = {
    name: constants(terms)[name]
    for name in ("road", "dawn", "base", "fracture", "urban", "wild", "wounded", "prize")
}
_DOMAINS = {"combat": "♠", "finesse": "♣", "resilience": "♥", "knowledge": "♦"}
_LOSSES = {
    changes.FOOD: changes.LOSE_FOOD,
    changes.SCRAP: changes.LOSE_SCRAP,
    changes.AP: changes.LOSE_AP,
    changes.GRIT: changes.LOSE_GRIT,
}
_PRICES = {*_LOSSES.values(), changes.WOUND, changes.GEAR}
_PLAIN_WORDS = "food scrap ap grit focus heal loot wound gear cure mend map clear part prize"
_OPTION_FIELDS = "label needs pay check luck get say epilogue fail_get fail_say fail_epilogue"


class Effect(NamedTuple):
    """An effect or a need, and what the screen calls it."""

    kind: int
    number: int
    label: str
    within_reach: bool = True  # false of a tag that no survivor can come by


class Outcome(NamedTuple):
    """A price or a result."""

    effects: list[Effect]
    tale: str = ""
    epilogue: str = ""


class Option(NamedTuple):
    """One answer to an encounter."""

    source: Row
    label: str
    needs: list[Effect]
    trigger: int
    tn: int
    price: Outcome
    success: Outcome
    failure: Outcome


class Encounter(NamedTuple):
    """One row of the table."""

    source: Row
    name: str
    story: str
    when: int
    weight: int
    options: list[Option]

    def outcomes(self) -> list[Outcome]:
        """Return each option's success, then its failure."""
        return [one for option in self.options for one in (option.success, option.failure)]


def read_encounters(folder: Path) -> list[Encounter]:
    """Return the rows of the table in a folder, whose other tables give the names that it uses."""
    known = "story when weight option"
    rows = read_rows(folder / "encounters.toml", known, terms.MOST_ROWS)
    names = _Names(folder, [row.key for row in rows])
    return [_encounter(row, names) for row in rows]


class _Names:
    """Every phrase that may stand in `needs`, or in `pay` and `get`."""

    def __init__(self, folder: Path, encounters: list[str]) -> None:
        self._labels = read_toml(FORECAST_WORDS)["survival"]["change"]
        held = _tags_to_be_had(folder)
        self.needs = {
            key: Effect(terms.TAG, mask.bit_length() - 1, key.title(), bool(held & mask))
            for key, mask in TAGS.items()
        }
        self.effects: dict[str, Effect] = {}
        for key in _PLAIN_WORDS.split():
            self.effects[key] = self.effect(_KINDS[key], 1)
        self.effects["wounds"] = self.effects["wound"]
        for number, (key, suit) in enumerate(_DOMAINS.items(), 1):
            self.effects[key] = self.effect(changes.DOMAIN, number, key.title())
            self.effects["scar_" + key] = self.effect(changes.SCAR, number, suit)
        for key, status in INFLICTED.items():
            self.effects[key] = self.effect(changes.STATUS, status, key.title())
        for number, key in enumerate(encounters, 1):
            self.effects["later_" + key] = self.effect(changes.LATER, number)
        for key, number, name in _table(folder, "enemies", 1):
            self.effects["fight_" + key] = self.effect(changes.FIGHT, number, name)
        for key, number, _ in _table(folder, "endings", 1):
            self.effects["ending_" + key] = self.effect(changes.ENDING, number)
        for key, number, name in _table(folder, "knacks", 1):
            self.effects.setdefault(key, self.effect(changes.KNACK, number, name))
        for key, number, name in _table(folder, "backgrounds", 1):
            self.needs.setdefault(key, Effect(terms.BACKGROUND, number, name))
        for table, kind, first in (("augments", changes.AUGMENT, 1), ("items", changes.ITEM, 0)):
            for key, number, name in _table(folder, table, first):
                if number:
                    self.effects.setdefault(key, self.effect(kind, number, name))
                    self.needs.setdefault(key, Effect(kind, number, name))

    def effect(self, kind: int, number: int, name: str = "") -> Effect:
        """Return an effect with its label."""
        wordings = self._labels[list(_KINDS)[kind]].split("|")
        return Effect(kind, number, wordings[-1 if number > 1 else 0].format(number, name))


def _table(folder: Path, table: str, first: int) -> Iterator[tuple[str, int, str]]:
    for number, (key, row) in enumerate(read_toml(folder / f"{table}.toml").items(), first):
        if isinstance(row, dict):  # the table's own packer names any slip in it
            yield key, number, str(row.get("name", key))


def _tags_to_be_had(folder: Path) -> int:
    held = 0
    for table in ("items", "backgrounds", "augments", "knacks"):
        path = folder / f"{table}.toml"
        for key, fields in read_toml(path).items():
            held |= Row(str(path), key, fields, fields).tags()
    return held


def _encounter(row: Row, names: _Names) -> Encounter:
    listed = row.listed("option")
    if not 2 <= len(listed) < terms.OPTION_SLOTS:
        row.refuse(f"needs two or three of [[{row.key}.option]], not {len(listed)}")
    options = [
        _option(
            Row(row.where, f"{row.key}, option {number}", fields, _OPTION_FIELDS.split()), names
        )
        for number, fields in enumerate(listed, 1)
    ]
    when = sum({_look_up(row, "when", phrase, _SETTINGS) for phrase in _phrases(row, "when")})
    weight = row.number("weight", 1, 20, 1)
    return Encounter(row, _text(row, "name"), _text(row, "story"), when, weight, options)


def _option(row: Row, names: _Names) -> Option:
    trigger, tn = 0, row.number("luck", 3, 14) if "luck" in row.fields else 0
    if "check" in row.fields:
        found = re.fullmatch(r"(\D+?)\s*(\d\d?)", _text(row, "check"))
        if tn or not found or not 0 < int(found[2]) <= MOST_AMOUNT:
            row.refuse('`check` should be a trigger and a TN, such as "Force 14", with no `luck`')
        trigger, tn = _look_up(row, "check", found[1], TRIGGERS), int(found[2])
    if not tn and any(field.startswith("fail_") for field in row.fields):
        row.refuse("cannot fail, so nobody can reach its failure: give it a `check` or `luck`")
    price = _effects(row, "pay", names)
    needs = [_look_up(row, "needs", phrase, names.needs) for phrase in _phrases(row, "needs")]
    success = _outcome(row, "", names)
    failure = _outcome(row, "fail_", names) if tn else Outcome([])
    return Option(row, _text(row, "label"), needs, trigger, tn, Outcome(price), success, failure)


def _outcome(row: Row, prefix: str, names: _Names) -> Outcome:
    epilogue = _text(row, prefix + "epilogue") if prefix + "epilogue" in row.fields else ""
    return Outcome(_effects(row, prefix + "get", names), _text(row, prefix + "say"), epilogue)


def _effects(row: Row, field: str, names: _Names) -> list[Effect]:
    effects = []
    for phrase in _phrases(row, field):
        sign, digits, word = re.findall(r"^([+-]?)\s*(\d*)\s*(.*)", phrase, re.DOTALL)[0]
        effect = _look_up(row, field, word, names.effects)
        kind, amount = effect.kind, int(digits or 1)
        if sign == "-" and kind not in _LOSSES and field != "pay":
            row.refuse(
                f"`{field}` has {phrase!r}, but only Food, Scrap, AP and Grit can be taken away"
            )
        if sign == "-" or field == "pay":
            kind = _LOSSES.get(kind, kind)
        most = MOST_AMOUNT if kind < changes.GEAR else 1
        if not 0 < amount <= most:
            row.refuse(f"`{field}` has {phrase!r}: the amount should be from 1 to {most}")
        if kind not in _PRICES if field == "pay" else kind == changes.GEAR:
            verb = "paid" if field == "pay" else "got (random gear is `loot`)"
            row.refuse(f"`{field}` has {phrase!r}: that cannot be {verb}")
        effects.append(names.effect(kind, amount) if kind < changes.GEAR else effect)
    return sorted(effects, key=lambda effect: effect.kind == changes.LATER)


def _phrases(row: Row, field: str) -> list[str]:
    """Return a field's phrases, written with commas between or as a list."""
    value = row.fields.get(field, [])
    parts = value if isinstance(value, list) else row.text(field, _LONGEST_TEXT).split(",")
    return [str(part).strip() for part in parts if str(part).strip()]


def _text(row: Row, field: str) -> str:
    text = " ".join(row.text(field, _LONGEST_TEXT).split())
    try:
        encode(text)
    except UserError as error:
        row.refuse(f"`{field}`: {str(error).removeprefix('content: ')}")
    return text


def _look_up(row: Row, field: str, phrase: str, known: dict[str, Value]) -> Value:
    key = re.sub(r"[\s-]+", "_", phrase.strip("[] ").lower())
    if key not in known:
        close = get_close_matches(key, list(known), 1)
        hint = f"did you mean {close[0].replace('_', ' ')!r}?" if close else "see docs/content.md"
        row.refuse(f"`{field}` has {phrase!r}, which is unknown: {hint}")
    return known[key]
