"""Puts the parts of a check into words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.gfx import font
from core.gfx.canvas import WIDTH
from core.scenes.survival.parts import encounter_wording, widgets
from core.survival.state import tables
from core.survival.state.survivor import bits
from core.survival.terms import actions, check_parts, tags

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Check

_TITLE_ROOM: Final = 78
_NAMED_BY = {
    check_parts.PART_DOMAIN: tables.DOMAINS,
    check_parts.PART_TAG: tables.TAGS,
    check_parts.PART_ITEM: tables.ITEMS,
}


def source(part: int, which: int) -> tuple[str, int]:
    """Return the table and row that name a part of a TN or of a total."""
    return (_NAMED_BY[part], which) if part in _NAMED_BY else (tables.PARTS, part)


def title(check: Check, turn: str) -> str:
    """Return what is attempted, and whatever has raised its TN."""
    action = check.action
    if action == actions.ATTACK:
        item = 0 if check.arg == actions.UNARMED else check.survivor.pack.items[check.arg]
        name = tables.name(tables.ITEMS, item)
    elif action == actions.BUILD:
        name = tables.name(tables.UPGRADES, check.arg)
    elif action in (actions.RESEARCH, actions.CRAFT):
        name = tables.name(tables.AUGMENTS, check.arg)
    elif action == actions.WEATHER:
        name = "The Shift"
    elif triggers := check.tags & tags.TRIGGERS:
        name = widgets.tag_names(triggers)[0]
    else:
        name = tables.name(tables.DOMAINS, check.domain)
    if turn:
        name = turn + ": " + name
    raised = check.tn_parts[1:]
    named = "".join([f", {tables.name(tables.PARTS, part)} +{more}" for part, more in raised])
    alone = name if turn else named[2:] or name
    return widgets.fit(_TITLE_ROOM, name + named, alone, name)


def ledger(check: Check) -> str:
    """Return the points that come free, on one line. Those that do not fit are summed."""
    parts = check.bonus_parts
    words = [f"{tables.name(*source(part, which))}{more:+d}" for part, which, more in parts]
    line = " ".join(words)
    while font.width(line) > WIDTH:
        words.pop()
        rest = sum([part[2] for part in parts[len(words) :]])
        line = " ".join(words) + f" more{rest:+d}"
    return line


def price(made: list[Check], ap: int = 0) -> str:
    """Return what is ticked in some checks, as a price. For several it names their `ap` too."""
    spent = (
        (ap * len(made) if made[1:] else 0, "AP"),
        (sum([len(bits(check.cards)) for check in made]), "Focus"),
        (sum([check.grit for check in made]), "Grit"),
        (sum([len(bits(check.tools)) for check in made]), "Tool"),
    )
    listed = ", ".join([f"{count} {name}" for count, name in spent if count])
    return widgets.fit(WIDTH, "Spends " + listed, listed) if listed else widgets.say("check.free")


def stake(check: Check) -> str:
    """Return what a failed draw costs."""
    if check.action == actions.CHOOSE:
        return encounter_wording.stake(check)
    return tables.name(tables.STAKES, check.stake)


def tool(check: Check, slot: int) -> str:
    """Return what a tool would do."""
    pack = check.survivor.pack
    _, bonus, passes = [choice for choice in check.tool_choices if choice[0] == slot][0]  # noqa: RUF015
    name = tables.name(tables.ITEMS, pack.items[slot])
    return widgets.fit(
        WIDTH, widgets.say("check.tool", passes).format(name, bonus, pack.uses[slot])
    )
