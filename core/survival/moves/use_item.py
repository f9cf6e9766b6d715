"""Items that do something when used, each use for 1 Durability."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import fallout, holdings, inventory, limits, scanning
from core.survival.moves import blows, bout
from core.survival.state import cards, columns
from core.survival.state.survivor import bits
from core.survival.terms import changes, events, item_uses, refusals, tags

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast, Outcome
    from core.survival.state.survivor import Survivor

_GIVES = {item_uses.GRIT: changes.GRIT, item_uses.AP: changes.AP, item_uses.FOCUS: changes.FOCUS}


def refusal(game: Campaign, action: int, slot: int) -> int:
    """Say why an item cannot be used, AP aside."""
    survivor = game.actor
    use = columns.ITEM_USE[survivor.pack.items[slot]]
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
        or (use == item_uses.MEND and not holdings.most_worn(survivor.pack)[0])
        or (use == item_uses.MUTATE and not mutations(game, survivor))
    )
    return refusals.NO_USE if useless else 0


def foresee(game: Campaign, forecast: Forecast) -> None:
    """Fill in what an item does and, in a fight, the beat that it takes."""
    survivor, outcome = game.actor, forecast.success
    item = survivor.pack.items[forecast.arg]
    use, power = columns.ITEM_USE[item], columns.ITEM_POWER[item]
    forecast.spent.note(survivor, changes.WEAR)
    if use in _GIVES:
        limits.note(game, outcome, survivor, _GIVES[use], power)
    if not game.foes:
        return
    if use == item_uses.ESCAPE:
        outcome.note(survivor, changes.ESCAPE)
        return
    if columns.ITEM_TAGS[item] & tags.LOUD and blows.would_be_heard(game):
        outcome.note(survivor, changes.NOISE)
    if not (use == item_uses.BLAST and blows.strike(game, outcome, power)):
        blows.exert(game, outcome)


def play(game: Campaign, forecast: Forecast, outcome: Outcome) -> None:
    """Use an item."""
    survivor, pack = game.actor, game.actor.pack
    item = pack.items[forecast.arg]
    use = columns.ITEM_USE[item]
    survivor.tell(events.USED, item)
    inventory.wear(survivor, forecast.arg)
    if game.foes:
        bout.play(game, forecast, outcome)
    elif use == item_uses.MEND:
        wear, mended = holdings.most_worn(pack)
        pack.uses[mended] += min(wear, columns.ITEM_POWER[item])
        survivor.tell(events.REPAIRED, pack.items[mended])
    elif use == item_uses.MUTATE:
        choices = mutations(game, survivor)
        fallout.make(game, survivor, changes.AUGMENT, choices[cards.pick(game, len(choices))], 0)
    elif use == item_uses.SCAN:
        scanning.scan(game)
    else:
        fallout.apply(game, outcome)


def mutations(game: Campaign, survivor: Survivor) -> list[int]:
    """Return the researched mutations that a survivor lacks, and has room for."""
    lacking = [] if survivor.is_remade() else bits(game.researched & ~survivor.augments)
    return [row for row in lacking if not columns.AUGMENT_IS_BIONIC[row]]
