"""What each action costs in AP."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.state import world
from core.survival.terms import (
    actions,
    balance,
    effects,
    elites,
    fight_balance,
    geometry,
    phases,
    tags,
    tile_marks,
)

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.survivor import Survivor

_AP = {
    actions.APPROACH: balance.APPROACH_AP,
    actions.FORAGE: balance.FORAGE_AP,
    actions.HEAL: balance.HEAL_AP,
    actions.CURE: balance.CURE_AP,
    actions.ATTACK: balance.ATTACK_AP,
    actions.REPOSITION: balance.REPOSITION_AP,
    actions.CONCEDE: balance.CONCEDE_AP,
    actions.REPAIR: balance.REPAIR_AP,
    actions.USE: balance.USE_AP,
    actions.BUILD: balance.PROJECT_AP,
    actions.FURNISH: balance.FURNISH_AP,
    actions.DECOY: balance.DECOY_AP,
    actions.RESEARCH: balance.RESEARCH_AP,
    actions.CRAFT: balance.PROJECT_AP,
    actions.BREW: balance.PROJECT_AP,
    actions.SCAN: balance.SCAN_AP,
    actions.OPEN_GATE: balance.GATE_AP,
    actions.JACK_IN: balance.JACK_IN_AP,
}


def price(game: Campaign, survivor: Survivor, action: int, arg: int = 0) -> int:
    """Return the AP that an action takes from a survivor."""
    ap = _AP.get(action, 0)
    perks = survivor.effects
    if action in (actions.GO, actions.CROSS):
        if world.marked(game, arg, tile_marks.REVEALED):
            ap = balance.MOVE_AP
        elif arg >= geometry.FRACTURE:
            ap = balance.FRACTURE_STEP_AP
        else:
            ap = balance.EXPLORE_AP + perks[effects.EXPLORE_AP]
    elif action in (actions.FOIL, actions.WAIT):
        ap = fight_balance.BEATS - game.tempo
    elif not ap:
        return 0
    elif action == actions.FORAGE:
        ap += perks[effects.FORAGE_AP]
    elif action == actions.CONCEDE:
        ap += perks[effects.CONCEDE_AP]
    elif action == actions.HEAL:
        ap += perks[effects.HEAL_AP]
    elif action == actions.ATTACK and game.buff == elites.SHIELDED:
        ap = balance.SHIELDED_AP
    return wearily(survivor, max(1, ap))


def wearily(survivor: Survivor, ap: int) -> int:
    """Return a cost with the extra AP that an Exhausted survivor pays."""
    return ap + 1 if survivor.status & tags.EXHAUSTED else ap


def overreaches(game: Campaign, action: int) -> bool:
    """Say whether a move in a fight costs more AP than the actor has."""
    actor = game.actor
    return game.phase == phases.FIGHT and price(game, actor, action) > actor.ap
