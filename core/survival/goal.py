"""The next step toward the Fracture, and what it needs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival import balance, marks, numbers, tags, world
from core.survival.survivor import bits

if TYPE_CHECKING:
    from core.survival.state import Campaign


def next_step(game: Campaign) -> tuple[int, int, int, int]:
    """Return the step, how far along it is, how far it goes, and the Supplies that it needs."""
    progress = game.progress
    seats = game.seats
    if not game.has_base:
        for tile in range(numbers.FRACTURE):
            if world.marked(game, tile, marks.CLEARED) and world.tags(game, tile) & tags.SHELTER:
                done = max(0, progress[numbers.BASE] - 1)
                return numbers.GOAL_BASE, done, balance.BASE_SUCCESSES, 0
        return numbers.GOAL_SHELTER, 0, 0, 0
    built = len(bits(game.upgrades))
    if built < balance.REPEATER_UPGRADES:
        supplies = 0 if any(progress[: numbers.REPEATER]) else balance.UPGRADE_SUPPLIES * seats
        return numbers.GOAL_UPGRADES, built, balance.REPEATER_UPGRADES, supplies
    if not world.built(game, numbers.REPEATER):
        noted = progress[numbers.REPEATER]
        supplies = 0 if noted else balance.REPEATER_SUPPLIES * seats
        return (
            numbers.GOAL_REPEATER,
            max(0, noted - 1),
            balance.REPEATER_SUCCESSES * seats,
            supplies,
        )
    if game.gate != numbers.GATE_OPEN:
        return numbers.GOAL_WON if game.gate else numbers.GOAL_GATE, 0, 0, 0
    found = world.is_anchor(game, game.anchor)
    return numbers.GOAL_GUARDIAN if found else numbers.GOAL_ANCHOR, 0, 0, 0
