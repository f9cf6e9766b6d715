"""What a won fight leaves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import inventory
from core.survival.moves import fracture
from core.survival.state import tables
from core.survival.terms import (
    effects,
    events,
    fight_balance,
    named_rows,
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
    if enemy == named_rows.GUARDIAN:
        fracture.win(game)
        return
    if guarded:
        inventory.loot(game, survivor)
        inventory.salvage(game, survivor, fight_balance.SPOILS_SCRAP)
        # Only here, or a stream of provoked Threats would be a larder.
        if tables.ENEMY_TAGS[enemy] & tags.BIO:
            inventory.supply(game, survivor, survivor.effects[effects.SUPPLIES_FOR_FLESH])
    if game.has_base:
        for item in tables.column("enemies.leaves", enemy):
            salvage(game, survivor, item)


def salvage(game: Campaign, survivor: Survivor, item: int) -> None:
    """Give a survivor something to research, unless it would only be clutter."""
    if station := wanted_at(game, item):
        game.leads |= 1 << station
        inventory.gain(game, survivor, item)


def wanted_at(game: Campaign, item: int) -> int:
    """Return the station where research still lacks an item, or 0."""
    for holder in [game.stash] + [one.pack for one in game.party]:
        if item in list(holder.items):
            return 0
    stations = tables.AUGMENT_STATION
    for augment in range(1, len(stations)):
        plans = item == named_rows.SCHEMATIC and tables.AUGMENT_IS_BIONIC[augment]
        if (plans or item == tables.AUGMENT_ITEM[augment]) and not game.researched >> augment & 1:
            return stations[augment]
    return 0
