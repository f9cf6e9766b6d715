"""Jacking in at a [Bot] place. The screens play the dive; this names it and takes its result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival import (
    actions,
    balance,
    costs,
    effects,
    marks,
    numbers,
    roaming,
    threats,
    world,
    wounds,
)

if TYPE_CHECKING:
    from core.survival.state import Campaign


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
        costs.pay(game, action)
        game.tile_marks[game.here] |= marks.JACKED
        game.dive = dive_here(game, arg)
        return
    if arg == actions.DIVE_WON:
        game.tally(numbers.DIVES, 1)
        roaming.clear(game)
        if game.dive >= balance.SCHEMATIC_DIVE:
            from core.survival import spoils

            spoils.salvage(game, survivor, numbers.SCHEMATIC)
    else:
        if arg == actions.DIVE_EXECUTED:
            wounds.deal(survivor, 1, numbers.CAUSE_FEEDBACK)
        if not survivor.effects[effects.SILENT]:
            threats.provoke(game)
    game.dive = 0
