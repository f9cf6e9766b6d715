"""Jacking in at a [Bot] place. The screens play the dive; this names it and takes its result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import ap_costs, inventory, threats, wounds
from core.survival.moves import explore, spoils
from core.survival.state import world
from core.survival.terms import actions, balance, causes, effects, named_rows, tallies, tile_marks

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign


def dive_here(game: Campaign, highest: int) -> int:
    """Return the dive behind this terminal, given the highest that the player has opened."""
    depth = world.zone(game.here) + (game.week - 1) // balance.WEEKS_PER_DIVE
    return max(1, min(depth, highest))


def refusal(game: Campaign, action: int, arg: int) -> int:
    """A terminal that is on offer asks for nothing but AP."""
    return 0


def play(game: Campaign, action: int, arg: int) -> None:
    """Jack in, or come back with a result."""
    survivor = game.actor
    if action == actions.JACK_IN:
        ap_costs.pay(game, action)
        game.tile_marks[game.here] |= tile_marks.JACKED
        game.dive = dive_here(game, arg)
        return
    if arg == actions.DIVE_WON:
        game.tally(tallies.DIVES, 1)
        explore.clear(game)
        inventory.salvage(game, survivor, balance.DIVE_SCRAP)
        spoils.salvage(game, survivor, named_rows.SCHEMATIC)
    else:
        if arg == actions.DIVE_EXECUTED:
            wounds.deal(survivor, 1, causes.CAUSE_FEEDBACK)
        if not survivor.effects[effects.SILENT]:
            threats.provoke(game)
    game.dive = 0
