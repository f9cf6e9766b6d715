"""Packs what enemies do on the third beat, for core.survival.state.columns."""

from collections.abc import Iterator

from core.survival.terms import intent_kinds, ranks
from core.survival.terms.fight_balance import FORM_INTENTS, FORMS
from host_sim.packing.archive import Entry
from host_sim.packing.survival_rows import INFLICTED, TRIGGERS, Row, constants
from host_sim.packing.text import encode

FIELDS = "does power inflicts reach guard weakness answer trigger tn"
LONGEST_NAME = 8  # of an intent or its answer: each shares a line

_COLUMNS = ("kind", "power", "reach", "trigger", "tn", "guard", "weakness")
_NAMES = constants(intent_kinds)
_REACHES = {name: _NAMES[name] for name in ("close", "far", "anywhere")}
_WEAKNESSES = {name: _NAMES[name] for name in ("answer", "hit", "step", "take")}
_KINDS = {
    name: value
    for name, value in _NAMES.items()
    if name not in (*_REACHES, *_WEAKNESSES, "no_guard")
}


def for_enemies(intents: list[Row], enemies: list[Row], ranked: list[int]) -> Iterator[Entry]:
    """Yield each intent, and each enemy's list of them."""
    ids = {row.key: number for number, row in enumerate(intents)}
    used: set[int] = set()
    for number, enemy in enumerate(enemies, 1):
        has_forms = ranked[number - 1] == ranks.GUARDIAN
        chosen = enemy.choices("intents", ids, FORMS * FORM_INTENTS * has_forms)
        if not chosen:
            enemy.refuse("needs `intents`: at least one row of intents.toml")
        used.update(chosen)
        yield "table.enemies.intents", number, bytes(chosen)
    for number, row in enumerate(intents):
        if number not in used:
            row.refuse("is never done: add it to an enemy's `intents`")
        yield "table.intents.answer", number, encode(row.text("answer", LONGEST_NAME))
    for name, column in zip(_COLUMNS, zip(*map(_numbers, intents), strict=True), strict=True):
        yield f"table.intents.{name}", 0, bytes(column)


def _numbers(row: Row) -> tuple[int, ...]:
    row.text("name", LONGEST_NAME)
    kind = row.choice("does", _KINDS)
    afflicts = kind == intent_kinds.AFFLICT
    if ("power" if afflicts else "inflicts") in row.fields:
        row.refuse('takes `inflicts` if it `does` "afflict", and otherwise `power`')
    weakness = row.choice("weakness", _WEAKNESSES, intent_kinds.ANSWER)
    if weakness == intent_kinds.STEP and row.fields.get("reach", "anywhere") == "anywhere":
        row.refuse("reaches anywhere, so its `weakness` cannot be a step")
    return (
        kind,
        row.choice("inflicts", INFLICTED) if afflicts else row.number("power", 1, 4, 1),
        row.choice("reach", _REACHES, intent_kinds.ANYWHERE),
        row.choice("trigger", TRIGGERS).bit_length() - 1,
        row.number("tn", 1, 30),
        row.number("guard", -6, 6, 0) + intent_kinds.NO_GUARD,
        weakness,
    )
