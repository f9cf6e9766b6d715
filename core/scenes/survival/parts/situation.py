"""The enemy, a place's finds and the goal, each in a few words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.gfx import icons
from core.scenes.survival.parts import captions
from core.survival import goal
from core.survival.mechanics import foraging, guardian
from core.survival.state import columns, tables
from core.survival.terms import actions, ranks

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign


def subject(game: Campaign) -> tuple[str, str]:
    """Return the name and picture of the enemy, or of the place."""
    return foe(game, game.enemy) if game.foes else captions.place(game, game.here)


def foe(game: Campaign, enemy: int) -> tuple[str, str]:
    """Return the name and picture of an enemy."""
    key, name, _ = tables.words(tables.ENEMIES, enemy)
    picture = "enemy." + key
    if columns.ENEMY_RANK[enemy] == ranks.GUARDIAN and guardian.form(game):
        picture += f"_{guardian.form(game)}"
    return name, picture


def finds(game: Campaign, tile: int) -> list[str]:
    """Return the Food and the Scrap that a face-up tile holds, the more plentiful first."""
    food = foraging.haul(game, tile, actions.FOR_SUPPLIES)
    scrap = foraging.haul(game, tile, actions.FOR_SCRAP)
    found = [(food, f"{food} Food"), (scrap, f"{scrap} Scrap")]
    return [words for count, words in sorted(found, reverse=True) if count]


def aim(game: Campaign) -> str:
    """Return the next step toward the Fracture."""
    step, have, need = goal.next_step(game)
    return icons.ARROW + tables.name(tables.GOALS, step) + (f" {have}/{need}" if need else "")
