"""A campaign's checks, with all that the place and the mode add to their TN."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import checks
from core.survival.state import adjacency, world
from core.survival.terms import balance, domains, modes, tags

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign


def surcharges(game: Campaign, tile: int = -1) -> tuple[int, int, int]:
    """Return what the zone, the ring and Nightmare add to any TN on a tile, or here."""
    zone = adjacency.zone(game.here if tile < 0 else tile)
    mode = game.mode
    return (
        balance.FRACTURE_TN if zone == adjacency.FRACTURE_ZONE else 0,
        balance.RING_TN if zone >= 2 and mode == modes.HARDCORE else 0,
        min(game.week, balance.NIGHTMARE_LIMIT) if mode == modes.NIGHTMARE else 0,
    )


def domain_of(mask: int) -> int:
    """Return the domain that the trigger among these tags calls for."""
    if mask & tags.COMBAT_TRIGGERS:
        return domains.COMBAT
    if mask & tags.FINESSE_TRIGGERS:
        return domains.FINESSE
    return domains.RESILIENCE if mask & tags.ENDURE else domains.KNOWLEDGE


def setting(game: Campaign) -> int:
    """Return the tags of the party's tile that give synergy."""
    return world.tags(game, game.here) & tags.SYNERGIES


def challenge(game: Campaign, action: int, arg: int, mask: int, tn: int) -> checks.Challenge:
    """Return the actor's check against the tags in `mask`, one of which is a domain trigger."""
    parts = [tn, 0, 0] + list(surcharges(game))
    return checks.Challenge(game.actor, action, arg, domain_of(mask), mask, parts)
