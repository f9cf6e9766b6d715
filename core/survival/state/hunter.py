"""Where the hunter is, and where it is going. All of it is in plain sight."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival.state import adjacency, world
from core.survival.terms import amenities, balance, geometry

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign

GONE: Final = -1


def tile(game: Campaign) -> int:
    """Return where it stands, or GONE."""
    return bytes(game.tile_enemies).find(bytes((game.hunter,))) if game.hunter else GONE


def next_step(game: Campaign) -> int:
    """Return where it will be at dawn, or GONE. The Shift takes it away."""
    at = tile(game)
    if at == GONE or game.weekday == balance.WEEK - 1:
        return GONE
    return step(game, at, game.lure - 1)


def step(game: Campaign, at: int, lure: int) -> int:
    """Return its step from a tile: to the lure if it has one, or after the first week to you."""
    home = game.base if game.has_base else GONE
    if lure not in (GONE, at):
        goal = lure
    elif game.week > 1:
        goal = game.base if game.has_base else game.here
    else:
        return at
    if goal == at:
        return at
    ways = []
    for near in adjacency.neighbours(at):
        down = near // geometry.MAP_WIDTH - goal // geometry.MAP_WIDTH
        across = near % geometry.MAP_WIDTH - goal % geometry.MAP_WIDTH
        if near != home or near == goal:
            ways.append((down * down + across * across, near))
    return min(ways)[1]


def nights_to(game: Campaign, goal: int, lure: int) -> int:
    """Return how soon it reaches a tile, given that lure, or 0 if the Shift comes first."""
    at = tile(game)
    for nights in range(1, balance.WEEK - game.weekday if at != GONE else 0):
        at, lure = step(game, at, lure), GONE if lure == at else lure
        if at == goal:
            return nights
    return 0


def nights_to_base(game: Campaign) -> int:
    """The same for the Base, as things stand."""
    return nights_to(game, game.base, game.lure - 1) if game.has_base else 0


def is_snared(game: Campaign, at: int) -> bool:
    """Say whether it would be caught on a tile, by a decoy or the Walls."""
    if game.has_base and at == game.base:
        return bool(world.has(game, amenities.WALLS))
    return bool(game.decoyed) and game.lure == at + 1
