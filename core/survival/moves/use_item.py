"""Items that do something when used, each use for 1 Durability."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import ap_costs, inventory, scanning
from core.survival.moves import blows, move_items, spoils
from core.survival.state import cards, tables
from core.survival.state.survivor import bits
from core.survival.terms import effects, events, item_uses, refusals, sizes, structures, tags

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.survivor import Survivor


def refusal(game: Campaign, action: int, slot: int) -> int:
    """Say why an item cannot be used, AP aside."""
    survivor = game.actor
    use = tables.ITEM_USE[survivor.pack.items[slot]]
    if not survivor.pack.uses[slot]:
        return refusals.BROKEN
    if game.foes and use < item_uses.GRIT:
        return refusals.NOT_IN_FIGHT
    if not game.foes and use >= item_uses.BLAST:
        return refusals.ONLY_IN_FIGHT
    if use == item_uses.SCAN:
        return 0 if scanning.hidden(game) else refusals.NOTHING_HIDDEN
    barred = survivor.status & (tags.STARVING | tags.INFECTED)
    useless = (
        (use == item_uses.GRIT and (barred or survivor.grit == survivor.max_grit()))
        or (use == item_uses.FOCUS and all(survivor.hand))
        or (use == item_uses.MEND and _most_worn(survivor)[0] == 0)
        or (use == item_uses.MUTATE and not mutations(game, survivor))
    )
    return refusals.NO_USE if useless else 0


def play(game: Campaign, action: int, slot: int) -> None:
    """Use an item."""
    survivor = game.actor
    item = survivor.pack.items[slot]
    use, power = tables.ITEM_USE[item], tables.ITEM_POWER[item]
    spent = ap_costs.pay(game, action)
    survivor.tell(events.USED, item)
    inventory.wear(survivor, slot)
    if use == item_uses.GRIT:
        survivor.regain(power)
    elif use == item_uses.AP:
        survivor.ap = min(survivor.ap + power, sizes.BYTE_LIMIT)
    elif use == item_uses.FOCUS:
        cards.draw_focus(game, survivor, power)
    elif use == item_uses.MEND:
        wear, mended = _most_worn(survivor)
        survivor.pack.uses[mended] += min(wear, power)
        survivor.tell(events.REPAIRED, survivor.pack.items[mended])
    elif use == item_uses.MUTATE:
        choices = mutations(game, survivor)
        augment(game, survivor, choices[cards.pick(game, len(choices))])
    elif use == item_uses.SCAN:
        scanning.scan(game)
    if game.foes and _wins_fight(game, item, spent):
        spoils.claim(game, survivor)


def mutations(game: Campaign, survivor: Survivor) -> list[int]:
    """Return the researched mutations that a survivor lacks."""
    stations = tables.AUGMENT_STATION
    lacking = bits(game.researched & ~survivor.augments)
    return [row for row in lacking if stations[row] == structures.CHEM_STATION]


def augment(game: Campaign, survivor: Survivor, row: int) -> None:
    """Give a survivor a bionic or a mutation."""
    survivor.augments |= 1 << row
    survivor.refresh(game.event)
    survivor.grit = min(survivor.grit, survivor.max_grit())
    survivor.tell(events.AUGMENTED, row)


def _most_worn(survivor: Survivor) -> tuple[int, int]:
    return max([(move_items.worn(survivor.pack, slot), slot) for slot in range(sizes.PACK_SIZE)])


def _wins_fight(game: Campaign, item: int, spent: int) -> bool:
    survivor = game.actor
    if tables.ITEM_TAGS[item] & tags.LOUD and not survivor.effects[effects.SILENT]:
        game.noise = True
    if tables.ITEM_USE[item] == item_uses.ESCAPE:
        blows.withdraw(game)
    elif tables.ITEM_USE[item] == item_uses.BLAST and blows.strike(
        game, survivor, tables.ITEM_POWER[item]
    ):
        return not game.foes
    else:
        blows.exert(game, survivor, spent)
    return False
