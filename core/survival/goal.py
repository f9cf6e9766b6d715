"""The next step toward the Fracture, and what it needs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.state import hunter, world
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


def next_step(game: Campaign) -> tuple[int, int, int]:
    """Return the step, how far along it is, and how far it goes."""
    if not game.has_base:
        for tile in range(geometry.FRACTURE):
            if (
                world.marked(game, tile, tile_marks.CLEARED)
                and world.tags(game, tile) & tags.SHELTER
            ):
                done = max(0, game.progress[structures.BASE] - 1)
                return milestones.GOAL_BASE, done, balance.BASE_SUCCESSES
        return milestones.GOAL_SHELTER, 0, 0
    if not world.has(game, amenities.GATEWAY):
        if game.parts < balance.PARTS:
            return milestones.GOAL_PARTS, game.parts, balance.PARTS
        return milestones.GOAL_REPEATER, 0, 0
    if game.gate != structures.GATE_OPEN:
        return milestones.GOAL_WON if game.gate else milestones.GOAL_GATE, 0, 0
    found = world.is_anchor(game, game.anchor)
    return milestones.GOAL_GUARDIAN if found else milestones.GOAL_ANCHOR, 0, 0


def is_between_parts(game: Campaign) -> bool:
    """Say whether the next step is a Part, and neither this week's map nor a hunter has one."""
    is_bare = not game.door and hunter.tile(game) == hunter.GONE
    return is_bare and next_step(game)[0] == milestones.GOAL_PARTS


def must_shelter(game: Campaign) -> bool:
    """Say whether the Shift comes tonight and would find the party outside."""
    return game.weekday == balance.WEEK - 1 and not world.sheltered(game)
