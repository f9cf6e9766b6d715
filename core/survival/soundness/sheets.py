"""Whether a survivor's sheet, or any holder of items, names only what exists."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival.state import cards, columns, tables
from core.survival.terms import balance, causes, domains, sizes, tags

if TYPE_CHECKING:
    from core.survival.state.containers import Goods
    from core.survival.state.survivor import Survivor

_MOST_GRIT: Final = 63  # that a check can be told to spend
_MOST_OWED: Final = 100  # of Wounds or fasts: a move can add to it without overflowing the byte


def is_sound(survivor: Survivor) -> bool:
    """Check a sheet, before its perks are read. An empty seat holds nothing that is looked up."""
    perks = survivor.knacks | survivor.knacks_offered
    if not survivor.name:
        return not (survivor.background or perks or survivor.augments or any(survivor.hand))
    return (
        is_person(survivor.name, survivor.background, survivor.cause)
        and _are_rows(perks, tables.KNACKS)
        and _are_rows(survivor.augments, tables.AUGMENTS)
        and 1 <= min(survivor.domains) <= max(survivor.domains) <= balance.MAX_DOMAIN
        and survivor.status < 2 * tags.SICK
        and max(survivor.engaged, survivor.resting, survivor.collapsed) <= 1
        and survivor.grit <= _MOST_GRIT
        and survivor.wounds <= sizes.PACK_SIZE
        and max(survivor.wounds_due, survivor.fasts) <= _MOST_OWED
        and survivor.scar_due <= domains.DOMAINS
        and are_cards([card for card in survivor.hand if card])
        and are_items(survivor.pack)
    )


def is_person(name: int, background: int, cause: int) -> bool:
    """Check who somebody is, living or buried, and what last wounded them."""
    return (
        name < tables.count(tables.NAMES)
        and 0 < background < tables.count(tables.BACKGROUNDS)
        and (
            cause < tables.count(tables.CAUSES)
            or 0 < cause - causes.CAUSE_ENEMY < len(columns.ENEMY_TAGS)
        )
    )


def are_cards(held: list[int] | memoryview) -> bool:
    """Say whether each is one of the 52."""
    return not held or cards.FIRST <= min(held) <= max(held) < cards.FIRST + cards.DECK_SIZE


def are_items(holder: Goods) -> bool:
    """Check a pack, the stash or the ground."""
    return max(holder.items) < len(columns.ITEM_TAGS)


def _are_rows(mask: int, table: str) -> bool:
    return not (mask & 1 or mask >> tables.count(table))
