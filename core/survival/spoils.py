"""What a won fight leaves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival import effects, events, goods, marks, numbers, tables, tags, threats

if TYPE_CHECKING:
    from core.survival.state import Campaign
    from core.survival.survivor import Survivor


def claim(game: Campaign, survivor: Survivor) -> None:
    """End the fight, giving its spoils to whoever struck last."""
    here = game.here
    enemy = game.enemy
    guarded = game.enemy_marks[here] & marks.GUARDS_LOOT
    game.tile_enemies[here] = game.enemy_marks[here] = 0
    survivor.tell(events.WON, enemy)
    if enemy == numbers.GUARDIAN:
        from core.survival import fracture

        fracture.win(game)
        return
    if guarded:
        goods.loot(game, survivor)
        # Only here, or a stream of provoked Threats would be a larder.
        if tables.ENEMY_TAGS[enemy] & tags.BIO:
            goods.supply(game, survivor, survivor.effects[effects.SUPPLIES_FOR_FLESH])
    if game.has_base:
        for item in tables.column("enemies.leaves", enemy):
            salvage(game, survivor, item)
    if game.noise:
        threats.provoke(game)


def salvage(game: Campaign, survivor: Survivor, item: int) -> None:
    """Give a survivor something to research, unless it would only be clutter."""
    for holder in [game.stash] + [one.pack for one in game.party]:
        if item in list(holder.items):
            return
    stations = tables.column("augments.station")
    for augment in range(1, len(stations)):
        station = stations[augment]
        plans = item == numbers.SCHEMATIC and station == numbers.LAB
        if (plans or item == tables.AUGMENT_ITEM[augment]) and not game.researched >> augment & 1:
            game.leads |= 1 << station
            goods.gain(game, survivor, item)
            return
