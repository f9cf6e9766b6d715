"""The weekly event, and the Garden's harvest that follows it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import dealing, holdings, inventory, larder
from core.survival.state import cards, tables, world
from core.survival.terms import amenities, effects, events, named_rows, sizes, tags

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign


def draw_event(game: Campaign) -> None:
    """Draw the week's event and do what it does at once. Its other effects last the week."""
    by_card = tables.column("events.cards")
    event = by_card[cards.draw(game)]
    # The same twice running would look like a fault.
    game.event = by_card[cards.draw(game)] if event == game.event else event
    game.actor.tell(events.WEEKLY, game.event)
    listed = tables.column("events.once", game.event)
    once = {listed[at]: listed[at + 1] for at in range(0, len(listed), 2)}
    if effects.CLEAR_SKY in once:
        dealing.clear_sky(game)
    for survivor in game.party:
        survivor.refresh(game)
        survivor.grit = min(survivor.grit, survivor.max_grit())
        if effects.SICKEN in once:
            survivor.afflict(tags.SICK)
        for _ in range(once.get(effects.RUST, 0)):
            for slot in holdings.tagged(survivor.pack, tags.TOOL | tags.ARMOR | tags.RANGED):
                inventory.wear(survivor, slot)
        for _ in range(once.get(effects.GIFTS, 0)):
            inventory.loot(game, survivor)
    if world.has(game, amenities.HARVEST):
        _harvest(game, once.get(effects.BLIGHT, 0))


def _harvest(game: Campaign, blight: int) -> None:
    grown = larder.harvest(game, blight)
    left = game.stash.add(named_rows.SUPPLIES, grown, game.stash.room())
    game.ground.add(named_rows.SUPPLIES, left, sizes.GROUND_SIZE)
    game.actor.tell(events.HARVEST, grown)
