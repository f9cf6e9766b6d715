"""Which module answers for each move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.calendar import creation, death, night, shift
from core.survival.mechanics import wounds
from core.survival.moves import (
    blows,
    bout,
    combat,
    encounters,
    explore,
    fight_checks,
    fracture,
    furnishing,
    healing,
    move_items,
    party,
    projects,
    pursuit,
    terminal,
    use_item,
)
from core.survival.terms import actions, phases

if TYPE_CHECKING:
    from core.survival.contracts import Challenger, Judge, Owner, PhaseRules, Player, Seer


def judge(action: int) -> Judge:
    """Return what refuses a move."""
    return combat if action // actions.GROUP_SIZE == actions.COMBAT else _owner(action)


def seer(action: int) -> Seer:
    """Return what works a move out."""
    group = action // actions.GROUP_SIZE
    if group == actions.COMBAT:
        return blows
    if group == actions.ANSWERS:
        return wounds
    return shift if action == actions.WEATHER else _owner(action)


def player(action: int) -> Player:
    """Return what makes a move."""
    group = action // actions.GROUP_SIZE
    if group == actions.COMBAT:
        return bout
    if group == actions.ANSWERS:
        return wounds
    return shift if action == actions.WEATHER else _owner(action)


def challenger(action: int) -> Challenger | None:
    """Return what sets a move's check, if it can have one."""
    group = action // actions.GROUP_SIZE
    if group == actions.COMBAT:
        return fight_checks
    if group == actions.PROJECTS:
        return projects
    if group == actions.ENCOUNTERS:
        return encounters
    return explore if action == actions.APPROACH else None


def of_phase(phase: int) -> PhaseRules:
    """Return what takes a phase's only kind of move."""
    if phase == phases.CREATE:
        return creation
    if phase == phases.DEATH:
        return death
    if phase == phases.NIGHT:
        return night
    if phase == phases.VICTORY:
        return fracture
    return shift  # the storm, and the Knack that follows it


def _owner(action: int) -> Owner:
    group = action // actions.GROUP_SIZE
    if group == actions.CARE:
        return healing
    if group == actions.HANDLING:
        return move_items
    if group == actions.GADGETS:
        return use_item
    if group == actions.PROJECTS:
        return projects
    if group == actions.RIFT:
        return fracture
    if group == actions.TERMINAL:
        return terminal
    if group == actions.PARTY:
        return party
    if group == actions.ENCOUNTERS:
        return encounters
    if group == actions.PURSUIT:
        return pursuit
    return furnishing if group == actions.ROOMS else explore
