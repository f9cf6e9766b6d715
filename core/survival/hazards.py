"""Opens a campaign's checks, with all that the place and the mode add to their TN."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival import balance, numbers, tags, world

if TYPE_CHECKING:
    from core.survival.state import Campaign


def surcharges(game: Campaign, tile: int = -1) -> tuple[int, int, int]:
    """Return what the zone, the ring and Nightmare add to any TN on a tile, or here."""
    zone = world.zone(game.here if tile < 0 else tile)
    mode = game.mode
    return (
        balance.FRACTURE_TN if zone == world.FRACTURE_ZONE else 0,
        balance.RING_TN if zone >= 2 and mode == numbers.HARDCORE else 0,
        min(game.week, balance.NIGHTMARE_LIMIT) if mode == numbers.NIGHTMARE else 0,
    )


def domain_of(mask: int) -> int:
    """Return the domain that the trigger among these tags calls for."""
    if mask & tags.COMBAT_TRIGGERS:
        return numbers.COMBAT
    if mask & tags.FINESSE_TRIGGERS:
        return numbers.FINESSE
    return numbers.RESILIENCE if mask & tags.ENDURE else numbers.KNOWLEDGE


def setting(game: Campaign) -> int:
    """Return the tags of the party's tile that give synergy."""
    return world.tags(game, game.here) & tags.SYNERGIES


def challenge(game: Campaign, action: int, arg: int, mask: int, tn: int, stake: int) -> None:
    """Open a check against the tags in `mask`, one of which is a domain trigger."""
    game.open_check(action, arg, domain_of(mask), mask, stake)
    game.tn_parts[:] = bytes((tn, 0, 0) + surcharges(game))
