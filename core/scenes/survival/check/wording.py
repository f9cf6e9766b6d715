"""Puts the parts of a check into words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.gfx import font, icons
from core.gfx.canvas import WIDTH
from core.scenes.survival.parts import captions, phrases
from core.survival.mechanics import suits
from core.survival.state import tables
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
        name = captions.tag_names(triggers)[0]
    else:
        name = tables.name(tables.DOMAINS, check.domain)
    named = ""
    for part, more in enumerate(check.challenge.tn_parts):
        if part and more:
            named += f", {tables.name(tables.PARTS, part)} +{more}"
    if turn:
        return phrases.fit(_TITLE_ROOM, f"{turn}: {name}{named}", f"{turn}: {name}", name)
    return phrases.fit(_TITLE_ROOM, name + named, named[2:] or name, name)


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


def matching(check: Check) -> list[int]:
    """Return the slots of the Focus cards that would earn something."""
    survivor = check.survivor
    held = enumerate(survivor.hand)
    return [at for at, card in held if suits.matches(survivor, card, check.action, check.domain)]


def match(check: Check) -> str:
    """Return what each of them earns."""
    earns = phrases.say("match", check.domain).format(suits.reward(check.survivor, check.domain))
    return phrases.say("check.match").format(earns)


def tool_labels(check: Check, room: int) -> list[str]:
    """Return what follows each tool's box, in a line: its name if all fit, or what it adds."""
    tools, items = check.tool_choices, check.survivor.pack.items
    names = [" " + tables.name(tables.ITEMS, items[tool[0]]) for tool in tools]
    bonuses = [icons.TICK if passes else f"+{bonus}" for _, bonus, passes in tools]
    for labels in (names, [name[1:] for name in names], bonuses):
        if sum([font.width(icons.FULL_BOX + label) + 2 for label in labels]) <= room:
            return labels
    return [""] * len(tools)


def tool(check: Check, slot: int) -> str:
    """Return what a tool would do."""
    pack = check.survivor.pack
    _, bonus, passes = [choice for choice in check.tool_choices if choice[0] == slot][0]  # noqa: RUF015
    name = tables.name(tables.ITEMS, pack.items[slot])
    return phrases.say("check.tool", passes).format(name, bonus, pack.uses[slot])
