"""The check that a move in a fight opens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import (
    difficulty,
    guardian,
    intents,
)
from core.survival.moves import blows
from core.survival.state import columns, upgrades, world
from core.survival.terms import (
    actions,
    balance,
    check_parts,
    effects,
    fight_balance,
    ranks,
    tags,
)

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Challenge
    from core.survival.state.campaign import Campaign
    from core.survival.state.survivor import Survivor


def party_tn(game: Campaign, enemy: int) -> int:
    """Return what a party adds to a TN. The Guardian grows this way, since its Resolve cannot."""
    others = len(game.party) - 1
    return fight_balance.GUARDIAN_PARTY_TN * others * (columns.ENEMY_RANK[enemy] == ranks.GUARDIAN)


def aid(game: Campaign) -> int:
    """Return what comes off the actor's TNs, against the Guardian or a hunter at the Base."""
    if game.rank() == ranks.GUARDIAN:
        return guardian.aid(game, game.actor, guardian.form(game))
    return home_aid(game) if world.at_base(game) else 0


def home_aid(game: Campaign) -> int:
    """Return what the Base's rooms are worth against a hunter."""
    return len(upgrades.rooms(game))


def tracked(game: Campaign, survivor: Survivor) -> bool:
    """Say whether a Reposition needs a check."""
    hunted = survivor.engaged and columns.ENEMY_TAGS[game.enemy] & tags.TRACKING
    return bool(hunted) and not survivor.effects[effects.UNTRACKED]


def synergies(game: Campaign) -> int:
    """Return the tags of the enemy and the place that gear can match."""
    return columns.ENEMY_TAGS[game.enemy] & tags.SYNERGIES | difficulty.setting(game)


def challenge(game: Campaign, action: int, slot: int) -> Challenge | None:
    """Return the check that a move takes, if any."""
    survivor, enemy = game.actor, game.enemy
    is_free = action == actions.REPOSITION and not tracked(game, survivor)
    if is_free or action in (actions.CONCEDE, actions.WAIT):
        return None
    mask = synergies(game)
    if action == actions.REPOSITION:
        return difficulty.challenge(game, action, 0, mask | tags.MOBILITY, balance.TRACKING_TN)
    intent = intents.current(game)
    if action == actions.FOIL:
        mask |= 1 << columns.INTENT_TRIGGER[intent]
        tn = columns.INTENT_TN[intent]
    else:
        mask |= tags.MELEE if survivor.engaged else tags.RANGED
        mask |= columns.ITEM_TAGS[blows.weapon(survivor, slot)] & tags.LOUD
        tn = columns.ENEMY_TN[enemy] + (
            -fight_balance.OPENING if game.opening else intents.guard(intent)
        )
    if game.rank():
        tn -= aid(game)
    made = difficulty.challenge(game, action, slot, mask, max(1, tn))
    made.tn_parts[check_parts.PART_PARTY] = party_tn(game, enemy)
    if action == actions.ATTACK and columns.ENEMY_TAGS[enemy] & tags.PACK_TACTIC:
        made.tn_parts[check_parts.PART_PACK] = game.foes - 1
    return made
