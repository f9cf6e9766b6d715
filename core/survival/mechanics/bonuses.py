"""What a survivor brings to a check."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival.mechanics import holdings
from core.survival.state import columns
from core.survival.state.survivor import bits
from core.survival.terms import actions, balance, check_parts, effects, tags
from core.survival.terms.balance import SYNERGY

if TYPE_CHECKING:
    from typing import Protocol, TypeAlias

    from core.survival.state.campaign import Table
    from core.survival.state.survivor import Survivor

    Part: TypeAlias = tuple[int, int, int]  # one of `check_parts`, which one, and its points

    class Challenge(Protocol):
        survivor: Survivor
        action: int
        arg: int
        domain: int
        mask: int
        passable: int
        groundwork: int
        helper: int


_MATCHABLE: Final = tags.TRIGGERS | tags.SYNERGIES


def of_the_survivor(table: Table, challenge: Challenge) -> list[Part]:
    """Return the points that come from their sheet, from earlier work and from a helper."""
    survivor, domain = challenge.survivor, challenge.domain
    perks = survivor.effects[effects.COMBAT_CHECKS + domain]
    if challenge.action // actions.GROUP_SIZE == actions.PROJECTS:
        perks += survivor.effects[effects.PROJECT_CHECKS]
    if defiance := survivor.effects[effects.WOUND_BONUS]:
        perks += defiance * min(survivor.wounds, balance.MOST_FROM_WOUNDS)
    parts: list[Part] = []
    for part in (
        (check_parts.PART_DOMAIN, domain, survivor.domains[domain]),
        (check_parts.PART_SCARS, 0, -survivor.scars[domain]),
        (check_parts.PART_PERKS, 0, perks),
        (check_parts.PART_GROUNDWORK, 0, challenge.groundwork),
    ):
        if part[2]:
            parts.append(part)
    for source in survivor.tag_sources:
        for tag in bits(source & challenge.mask):
            parts.append((check_parts.PART_TAG, tag, SYNERGY))
    if challenge.helper and table.helper_bonus:
        parts.append((check_parts.PART_ASSIST, challenge.helper - 1, table.helper_bonus))
    return parts


def of_the_pack(challenge: Challenge, parts: list[Part]) -> list[tuple[int, int, bool]]:
    """Add the matching items to `parts`, but return the tools. Two of a kind count as one."""
    survivor, mask = challenge.survivor, challenge.mask
    attacking = challenge.action == actions.ATTACK
    passable = mask & tags.TRIGGERS if challenge.passable else 0
    counted, tools = [], []
    for slot in holdings.tagged(survivor.pack, mask & _MATCHABLE):
        item = survivor.pack.items[slot]
        held = columns.ITEM_TAGS[item]
        holstered = attacking and is_weapon(item) and slot != challenge.arg
        if holstered or item in counted:
            continue
        counted.append(item)
        bonus = SYNERGY * len(bits(held & mask & _MATCHABLE))
        if not held & tags.TOOL:
            parts.append((check_parts.PART_ITEM, item, bonus))
        elif not survivor.effects[effects.NO_TOOLS]:
            bonus += survivor.effects[effects.TOOL_BONUS]
            if survivor.effects[effects.FREE_TOOLS]:
                parts.append((check_parts.PART_ITEM, item, bonus))
                bonus = 0
            if bonus or held & passable:
                tools.append((slot, bonus, bool(held & passable)))
    return tools


def is_weapon(item: int) -> bool:
    """Say whether an item is attacked with, rather than added to an attack as a tool."""
    mask = columns.ITEM_TAGS[item]
    return bool(mask & tags.WEAPONS) and not mask & tags.TOOL
