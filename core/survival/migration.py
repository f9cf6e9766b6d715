"""Brings a campaign from before Parts and hunters up to today's rules, once.

Then an upgrade took several checks, and the Repeater three others and 16 Scrap for each seat.
The map stays as it was: its Part and its hunter come with the next Shift.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival import next_phase
from core.survival.state import upgrades, world
from core.survival.terms import actions, amenities, phases, sizes, structures

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign

_OLD_UPGRADES: Final = 8  # whose work was counted in `progress`, after the Base's
_ROOMS_BEFORE_REPEATER: Final = 3
_REPEATER_SCRAP: Final = 16
_FIRST_ENDING: Final = 1


def apply(game: Campaign) -> None:
    """Finish all that was paid for, and give a Part for each step taken toward the Repeater."""
    game.edition = sizes.EDITION
    for upgrade in range(1, _OLD_UPGRADES):
        game.upgrades |= bool(game.progress[upgrade]) << upgrade
        game.progress[upgrade] = 0
    if game.check_action == actions.BUILD and game.check_arg != structures.BASE:
        game.close_check()
        game.phase = phases.MAP
    if not world.has(game, amenities.GATEWAY):
        game.parts = min(len(upgrades.rooms(game)), _ROOMS_BEFORE_REPEATER)
        game.parts += game.scrap >= _REPEATER_SCRAP * game.seats
    if game.victory_day:
        game.ending = _FIRST_ENDING
    game.refresh()
    # A Pack mule has gained a slot: too late for the dead, but in time to keep an item.
    if game.phase == phases.DEATH:
        game.actor.wounds = max(game.actor.wounds, game.actor.slots())
    elif game.phase == phases.DROP:
        next_phase.settle(game)
