"""The next step toward the Fracture, and what it needs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.state import world
from core.survival.state.survivor import bits
from core.survival.terms import balance, geometry, milestones, structures, tags, tile_marks

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign


def next_step(game: Campaign) -> tuple[int, int, int, int]:
    """Return the step, how far along it is, how far it goes, and the Scrap that it needs."""
    progress = game.progress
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
    built = len(bits(game.upgrades))
    if built < balance.REPEATER_UPGRADES:
        lacking = [row for row in range(1, structures.LAB) if not world.built(game, row)]
        scrap = min([balance.UPGRADE_SCRAP[row] for row in lacking]) * seats
        paid = any(progress[: structures.REPEATER])
        return milestones.GOAL_UPGRADES, built, balance.REPEATER_UPGRADES, 0 if paid else scrap
    if not world.built(game, structures.REPEATER):
        noted = progress[structures.REPEATER]
        scrap = 0 if noted else balance.UPGRADE_SCRAP[structures.REPEATER] * seats
        needed = balance.REPEATER_SUCCESSES * seats
        return milestones.GOAL_REPEATER, max(0, noted - 1), needed, scrap
    if game.gate != structures.GATE_OPEN:
        return milestones.GOAL_WON if game.gate else milestones.GOAL_GATE, 0, 0, 0
    found = world.is_anchor(game, game.anchor)
    return milestones.GOAL_GUARDIAN if found else milestones.GOAL_ANCHOR, 0, 0, 0


def must_shelter(game: Campaign) -> bool:
    """Say whether the Shift comes tonight and would find the party outside."""
    return game.weekday == balance.WEEK - 1 and not world.sheltered(game)
