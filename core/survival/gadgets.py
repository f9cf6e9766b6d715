"""Items that do something when used, each use for 1 Durability."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival import (
    cards,
    costs,
    effects,
    events,
    goods,
    numbers,
    refusals,
    tables,
    tags,
    uses,
)
from core.survival.survivor import bits

if TYPE_CHECKING:
    from core.survival.state import Campaign
    from core.survival.survivor import Survivor

ITEM_USE = tables.column("items.use")
ITEM_POWER = tables.column("items.power")


def refusal(game: Campaign, action: int, slot: int) -> int:
    """Say why an item cannot be used, AP aside."""
    survivor = game.actor
    use = ITEM_USE[survivor.pack.items[slot]]
    if not survivor.pack.uses[slot]:
        return refusals.BROKEN
    if game.foes and use < uses.GRIT:
        return refusals.NOT_IN_FIGHT
    if not game.foes and use >= uses.BLAST:
        return refusals.ONLY_IN_FIGHT
    if use == uses.SCAN:
        from core.survival import scanning

        return 0 if scanning.hidden(game) else refusals.NOTHING_HIDDEN
    barred = survivor.status & (tags.STARVING | tags.INFECTED)
    useless = (
        (use == uses.GRIT and (barred or survivor.grit == survivor.max_grit()))
        or (use == uses.FOCUS and all(survivor.hand))
        or (use == uses.MEND and _most_worn(survivor)[0] == 0)
        or (use == uses.MUTATE and not mutations(game, survivor))
    )
    return refusals.NO_USE if useless else 0


def play(game: Campaign, action: int, slot: int) -> None:
    """Use an item."""
    survivor = game.actor
    item = survivor.pack.items[slot]
    use, power = ITEM_USE[item], ITEM_POWER[item]
    spent = costs.pay(game, action)
    survivor.tell(events.USED, item)
    goods.wear(survivor, slot)
    if use == uses.GRIT:
        survivor.regain(power)
    elif use == uses.AP:
        survivor.ap = min(survivor.ap + power, numbers.BYTE_LIMIT)
    elif use == uses.FOCUS:
        cards.draw_focus(game, survivor, power)
    elif use == uses.MEND:
        wear, mended = _most_worn(survivor)
        survivor.pack.uses[mended] += min(wear, power)
        survivor.tell(events.REPAIRED, survivor.pack.items[mended])
    elif use == uses.MUTATE:
        choices = mutations(game, survivor)
        augment(game, survivor, choices[cards.pick(game, len(choices))])
    elif use == uses.SCAN:
        from core.survival import scanning

        scanning.scan(game)
    if game.foes and _wins_fight(game, item, spent):
        from core.survival import spoils

        spoils.claim(game, survivor)


def mutations(game: Campaign, survivor: Survivor) -> list[int]:
    """Return the researched mutations that a survivor lacks."""
    stations = tables.column("augments.station")
    lacking = bits(game.researched & ~survivor.augments)
    return [row for row in lacking if stations[row] == numbers.CHEM_STATION]


def augment(game: Campaign, survivor: Survivor, row: int) -> None:
    """Give a survivor a bionic or a mutation."""
    survivor.augments |= 1 << row
    survivor.refresh(game.event)
    survivor.grit = min(survivor.grit, survivor.max_grit())
    survivor.tell(events.AUGMENTED, row)


def _most_worn(survivor: Survivor) -> tuple[int, int]:
    from core.survival import handling

    return max([(handling.worn(survivor.pack, slot), slot) for slot in range(numbers.PACK_SIZE)])


def _wins_fight(game: Campaign, item: int, spent: int) -> bool:
    from core.survival import combat

    survivor = game.actor
    if tables.ITEM_TAGS[item] & tags.LOUD and not survivor.effects[effects.SILENT]:
        game.noise = True
    if ITEM_USE[item] == uses.ESCAPE:
        combat.withdraw(game)
    elif ITEM_USE[item] == uses.BLAST and combat.strike(game, survivor, ITEM_POWER[item]):
        return True
    else:
        combat.exert(game, survivor, spent)
    return False
