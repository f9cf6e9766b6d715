"""A survivor's side of a fight: attacks, foils and the two zones, and the check that each opens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import (
    ap_costs,
    best_spend,
    checks,
    difficulty,
    guardian,
    intents,
    inventory,
)
from core.survival.moves import blows
from core.survival.state import tables
from core.survival.state.survivor import bits
from core.survival.terms import (
    actions,
    balance,
    check_parts,
    effects,
    fight_balance,
    item_uses,
    named_rows,
    refusals,
    sizes,
    tags,
)

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Check
    from core.survival.state.campaign import Campaign
    from core.survival.state.survivor import Survivor
    from core.survival.terms.actions import Move


def offers(game: Campaign) -> list[Move]:
    """Return an attack for each kind of weapon that suits the zone, then the other moves."""
    survivor = game.actor
    pack = survivor.pack
    moves = []
    kinds = []
    quiet = False
    for slot in inventory.tagged(pack, tags.MELEE if survivor.engaged else tags.RANGED):
        item = pack.items[slot]
        if checks.is_weapon(item) and item not in kinds:
            kinds.append(item)
            moves.append((actions.ATTACK, slot))
            quiet = quiet or not tables.ITEM_TAGS[item] & tags.LOUD
    # Bare hands are listed only where no weapon is better in every way.
    if not moves or (not quiet if survivor.engaged else survivor.effects[effects.BUILT_IN_GUN]):
        moves.append((actions.ATTACK, actions.UNARMED))
    moves += [(actions.FOIL, 0), (actions.REPOSITION, 0), (actions.CONCEDE, 0)]
    handy = [slot for slot in pack.filled() if tables.ITEM_USE[pack.items[slot]] >= item_uses.GRIT]
    return moves + [(actions.USE, slot) for slot in handy]


def refusal(game: Campaign, action: int, arg: int) -> int:
    """Say why a move cannot be made."""
    survivor = game.actor
    if action == actions.CONCEDE and game.enemy == named_rows.GUARDIAN and guardian.form(game):
        return refusals.NO_ESCAPE
    if action == actions.CONCEDE and any(one.engaged for one in game.party):
        return refusals.TOO_CLOSE
    empty_handed = action == actions.ATTACK and arg % actions.AT_ONCE == actions.UNARMED
    if empty_handed and not (survivor.engaged or survivor.effects[effects.BUILT_IN_GUN]):
        return refusals.NO_WEAPON
    return 0


def play(game: Campaign, action: int, arg: int) -> None:
    """Make a move, or open its check."""
    survivor = game.actor
    if action == actions.CONCEDE:
        ap_costs.pay(game, action)
        intents.parting_blow(game, survivor)
        blows.withdraw(game)
    elif action == actions.REPOSITION and not tracked(game, survivor):
        blows.change_zone(survivor)
        blows.exert(game, survivor, ap_costs.pay(game, action))
    else:
        _challenge(game, action, arg % actions.AT_ONCE)


def preview(game: Campaign, action: int, slot: int) -> tuple[int, Check]:
    """Return how many cards would pass a check unaided, and the check as ALL_OUT ticks it."""
    before = game.section[: sizes.GENERATOR_AT]
    _challenge(game, action, slot)
    check = checks.Check(game)
    unaided = check.odds()[0]
    best_spend.all_out(check)
    game.section[: sizes.GENERATOR_AT] = before
    return unaided, check


def handiest(game: Campaign) -> int:
    """Return the slot of the best weapon for this zone and this enemy, or UNARMED."""
    survivor, against = game.actor, _synergies(game)
    ranked = []
    for action, slot in offers(game):
        if action == actions.ATTACK:
            held = tables.ITEM_TAGS[blows.weapon(survivor, slot)]
            matches = len(bits(held & (against | tags.WEAPONS)))
            ranked.append((blows.damage(survivor, slot) + matches, not held & tags.LOUD, slot))
    return max(ranked)[2]


def party_tn(game: Campaign, enemy: int) -> int:
    """Return what a party adds to a TN. The Guardian grows this way, since its Resolve cannot."""
    others = len(game.party) - 1
    return fight_balance.GUARDIAN_PARTY_TN * others if enemy == named_rows.GUARDIAN else 0


def tracked(game: Campaign, survivor: Survivor) -> bool:
    """Say whether a Reposition needs a check."""
    hunted = survivor.engaged and tables.ENEMY_TAGS[game.enemy] & tags.TRACKING
    return bool(hunted) and not survivor.effects[effects.UNTRACKED]


def _synergies(game: Campaign) -> int:
    return tables.ENEMY_TAGS[game.enemy] & tags.SYNERGIES | difficulty.setting(game)


def _challenge(game: Campaign, action: int, slot: int) -> None:
    survivor, enemy = game.actor, game.enemy
    mask, stake = _synergies(game), check_parts.STAKE_AP
    if action == actions.REPOSITION:
        difficulty.challenge(game, action, 0, mask | tags.MOBILITY, balance.TRACKING_TN, stake)
        return
    intent = intents.current(game)
    if action == actions.FOIL:
        mask |= 1 << intent.trigger
        tn, stake = intent.tn, check_parts.STAKE_INTENT
    else:
        item = blows.weapon(survivor, slot)
        mask |= (tags.MELEE if survivor.engaged else tags.RANGED) | tables.ITEM_TAGS[
            item
        ] & tags.LOUD
        tn = tables.ENEMY_TN[enemy] + (-fight_balance.OPENING if game.opening else intent.guard)
        if survivor.engaged or item:
            stake = check_parts.STAKE_COUNTER if survivor.engaged else check_parts.STAKE_AMMO
    if enemy == named_rows.GUARDIAN:
        tn -= guardian.aid(game, survivor, guardian.form(game))
    difficulty.challenge(game, action, slot, mask, max(1, tn), stake)
    game.tn_parts[check_parts.PART_PARTY] = party_tn(game, enemy)
    if action == actions.ATTACK and tables.ENEMY_TAGS[enemy] & tags.PACK_TACTIC:
        game.tn_parts[check_parts.PART_PACK] = game.foes - 1
