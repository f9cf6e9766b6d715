"""The rows of upgrades.toml, and the work done on each."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.state import tables
from core.survival.state.survivor import bits
from core.survival.terms.sizes import FIRST_UPGRADES

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign


def giving(amenity: int) -> int:
    """Return the first upgrade that gives one of `amenities`, or 0."""
    return (bits(tables.UPGRADES_WITH[amenity]) + [0])[0]


def plan(upgrade: int) -> bytes:
    """Return its trigger's bit number, its TN, successes for each seat, and upgrades before it."""
    return tables.column("upgrades.plan", upgrade)


def work(game: Campaign) -> bytes:
    """Return, for the Base and each upgrade that is paid for, its successes plus one."""
    return bytes(game.progress[:FIRST_UPGRADES]) + bytes(game.more_progress)
