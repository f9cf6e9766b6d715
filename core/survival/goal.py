"""The next step toward the Fracture, and what it needs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.state import tables, upgrades, world
from core.survival.state.survivor import bits
from core.survival.terms import (
    amenities,
    balance,
    geometry,
    milestones,
    structures,
    tags,
    tile_marks,
)

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign


def next_step(game: Campaign) -> tuple[int, int, int, int]:
    """Return the step, how far along it is, how far it goes, and the Scrap that it needs."""
    progress = upgrades.work(game)
    seats = game.seats
    if not game.has_base:
        for tile in range(geometry.FRACTURE):
            if (
                world.marked(game, tile, tile_marks.CLEARED)
                and world.tags(game, tile) & tags.SHELTER
            ):
                done = max(0, progress[structures.BASE] - 1)
                return milestones.GOAL_BASE, done, balance.BASE_SUCCESSES, 0
        return milestones.GOAL_SHELTER, 0, 0, 0
    if not world.has(game, amenities.GATEWAY):
        repeater = upgrades.giving(amenities.GATEWAY)
        _, _, successes, after = upgrades.plan(repeater)
        built = len(bits(game.upgrades))
        if built < after:
            return milestones.GOAL_UPGRADES, built, after, 0 if any(progress) else _cheapest(game)
        noted = progress[repeater]
        scrap = 0 if noted else tables.UPGRADE_SCRAP[repeater] * seats
        return milestones.GOAL_REPEATER, max(0, noted - 1), successes * seats, scrap
    if game.gate != structures.GATE_OPEN:
        return milestones.GOAL_WON if game.gate else milestones.GOAL_GATE, 0, 0, 0
    found = world.is_anchor(game, game.anchor)
    return milestones.GOAL_GUARDIAN if found else milestones.GOAL_ANCHOR, 0, 0, 0


def _cheapest(game: Campaign) -> int:
    """Return the Scrap for the cheapest upgrade that is on offer from the start, and not built."""
    prices = tables.UPGRADE_SCRAP
    lacking = tables.numbers("upgrades.from_the_start")[0] & ~game.upgrades
    return min([prices[row] for row in bits(lacking)]) * game.seats


def must_shelter(game: Campaign) -> bool:
    """Say whether the Shift comes tonight and would find the party outside."""
    return game.weekday == balance.WEEK - 1 and not world.sheltered(game)
