"""What a won fight leaves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import fallout, finale, inventory
from core.survival.state import columns, tables, world
from core.survival.terms import (
    changes,
    effects,
    events,
    fight_balance,
    named_rows,
    ranks,
    tags,
    tile_marks,
)

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.survivor import Survivor


def claim(game: Campaign, survivor: Survivor) -> None:
    """End the fight, giving its spoils to whoever struck last."""
    here = game.here
    enemy = game.enemy
    guarded = game.enemy_marks[here] & tile_marks.GUARDS_LOOT
    game.tile_enemies[here] = game.enemy_marks[here] = 0
    survivor.tell(events.WON, enemy)
    if game.rank() == ranks.GUARDIAN:
        finale.begin(game)
    elif game.rank() == ranks.HUNTER:
        game.encounter = tables.column("enemies.spoils")[enemy]
    elif guarded and world.holds_prize(game, here):
        fallout.make(game, survivor, changes.PRIZE, 1, 0)
    elif guarded:
        inventory.loot(game, survivor)
        inventory.salvage(game, survivor, fight_balance.SPOILS_SCRAP)
    # Only then, or a stream of provoked Threats would be a larder.
    if (guarded or game.rank() == ranks.HUNTER) and columns.ENEMY_TAGS[enemy] & tags.BIO:
        inventory.supply(game, survivor, survivor.effects[effects.SUPPLIES_FOR_FLESH])
    for item in tables.column("enemies.leaves", enemy):
        if is_wanted(game, item):
            inventory.gain(game, survivor, item)


def is_wanted(game: Campaign, item: int) -> bool:
    """Say whether research at one of the Base's stations still lacks an item."""
    for holder in [game.stash] + [one.pack for one in game.party]:
        if item in list(holder.items):
            return False
    for augment, station in enumerate(columns.AUGMENT_STATION):
        plans = item == named_rows.SCHEMATIC and columns.AUGMENT_IS_BIONIC[augment]
        is_open = world.built(game, station) and not game.researched >> augment & 1
        if is_open and (plans or item == columns.AUGMENT_ITEM[augment]):
            return True
    return False
