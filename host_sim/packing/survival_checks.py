"""Refuses a row of survival's tables that is well formed, but that the game could not honour."""

from pathlib import Path

from core.survival.terms import ranks
from host_sim.packing import survival_fit, survival_stories
from host_sim.packing.survival_rows import rows_in


def check(folder: Path) -> None:
    """Raise UserError for the first such row, in tables that have no other slip."""
    _check_leaves(folder)
    survival_fit.check(folder)


def _check_leaves(folder: Path) -> None:
    items = rows_in(folder / "items.toml")
    ids = {item.key: number for number, item in enumerate(items)}
    researched = {row.choice("needs", ids) for row in rows_in(folder / "augments.toml")}
    ranked = survival_stories.enemy_ranks(folder)
    for number, enemy in enumerate(rows_in(folder / "enemies.toml"), 1):
        if ranked.get(number) == ranks.GUARDIAN and enemy.listed("leaves"):
            enemy.refuse("can have no `leaves`: its death brings the cache")
        for item in enemy.choices("leaves", ids):
            if item not in researched | {ids["schematic"]}:
                enemy.refuse(
                    f"`leaves` has {items[item].key!r}, which would never drop:"
                    " name 'schematic', or an item that a row of augments.toml `needs`"
                )
