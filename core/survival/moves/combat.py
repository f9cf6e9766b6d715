"""A fight: attacks, the two zones, counter-attacks and Attrition."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import ap_costs, checks, difficulty, inventory, threats, wounds
from core.survival.state import tables
from core.survival.terms import (
    actions,
    balance,
    causes,
    check_parts,
    effects,
    elites,
    events,
    item_uses,
    named_rows,
    refusals,
    tags,
    tallies,
)

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Check
    from core.survival.state.campaign import Campaign
    from core.survival.state.survivor import Survivor
    from core.survival.terms.actions import Move

ENEMY_TN = tables.column("enemies.tn")
ENEMY_STATUS = tables.column("enemies.inflicts")
ITEM_DAMAGE = tables.column("items.damage")
_ITEM_USE = tables.column("items.use")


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
    moves += [(actions.REPOSITION, 0), (actions.CONCEDE, 0)]
    handy = [slot for slot in pack.filled() if _ITEM_USE[pack.items[slot]] >= item_uses.GRIT]
    return moves + [(actions.USE, slot) for slot in handy]


def refusal(game: Campaign, action: int, slot: int) -> int:
    """Say why a move cannot be made."""
    survivor = game.actor
    if action == actions.CONCEDE and any(one.engaged for one in game.party):
        return refusals.TOO_CLOSE
    empty_handed = action == actions.ATTACK and slot == actions.UNARMED
    if empty_handed and not (survivor.engaged or survivor.effects[effects.BUILT_IN_GUN]):
        return refusals.NO_WEAPON
    return 0


def play(game: Campaign, action: int, slot: int) -> None:
    """Make a move, or open its check."""
    survivor = game.actor
    enemy_tags = tables.ENEMY_TAGS[game.enemy]
    mask = enemy_tags & tags.SYNERGIES | difficulty.setting(game)
    if action == actions.ATTACK:
        mask |= tags.MELEE if survivor.engaged else tags.RANGED
        mask |= tables.ITEM_TAGS[weapon(survivor, slot)] & tags.LOUD
        stake = check_parts.STAKE_COUNTER if survivor.engaged else check_parts.STAKE_AMMO
        if slot == actions.UNARMED and not survivor.engaged:
            stake = check_parts.STAKE_AP
        difficulty.challenge(game, action, slot, mask, ENEMY_TN[game.enemy], stake)
        game.tn_parts[check_parts.PART_PARTY] = party_tn(game, game.enemy)
        if enemy_tags & tags.PACK_TACTIC:
            game.tn_parts[check_parts.PART_PACK] = game.foes - 1
    elif action == actions.CONCEDE:
        _pass_time(game, survivor, ap_costs.pay(game, action))
        withdraw(game)
    elif tracked(game, survivor):
        mask |= tags.MOBILITY
        difficulty.challenge(game, action, 0, mask, balance.TRACKING_TN, check_parts.STAKE_AP)
    else:
        _change_zone(survivor)
        exert(game, survivor, ap_costs.pay(game, action))


def conclude(game: Campaign, check: Check) -> None:
    """Apply the result of an attack, or of a Reposition under [Tracking]."""
    survivor = check.survivor
    spent = ap_costs.pay(game, check.action)
    if check.action == actions.REPOSITION:
        if check.success:
            _change_zone(survivor)
    elif not check.success:
        _miss(game, check)
    elif strike(game, survivor, damage(survivor, check.arg)):
        from core.survival.moves import spoils

        spoils.claim(game, survivor)
        return
    if game.helper:
        helper = game.survivors[game.helper - 1]
        exert(game, helper, ap_costs.wearily(helper, balance.ASSIST_AP))
    exert(game, survivor, spent)


def party_tn(game: Campaign, enemy: int) -> int:
    """Return what a party adds to a TN. The Guardian grows this way, since its Resolve cannot."""
    beyond_two = len(game.party) - 2
    if enemy != named_rows.GUARDIAN or beyond_two < 0:
        return 0
    return balance.GUARDIAN_PARTY_TN + balance.GUARDIAN_CROWD_TN * beyond_two


def weapon(survivor: Survivor, slot: int) -> int:
    """Return the item that an attack is made with, or 0."""
    return 0 if slot == actions.UNARMED else survivor.pack.items[slot]


def damage(survivor: Survivor, slot: int, engaged: bool | None = None) -> int:
    """Return the Resolve that a hit takes from a zone, or from the survivor's own."""
    if survivor.engaged if engaged is None else engaged:
        base = balance.MELEE_DAMAGE + survivor.effects[effects.MELEE_DAMAGE]
    else:
        base = balance.RANGED_DAMAGE + survivor.effects[effects.RANGED_DAMAGE]
    return max(1, base + ITEM_DAMAGE[weapon(survivor, slot)])


def tracked(game: Campaign, survivor: Survivor) -> bool:
    """Say whether a Reposition needs a check."""
    hunted = survivor.engaged and tables.ENEMY_TAGS[game.enemy] & tags.TRACKING
    return bool(hunted) and not survivor.effects[effects.UNTRACKED]


def strike(game: Campaign, survivor: Survivor, amount: int) -> bool:
    """Take Resolve from the enemy in front, and say whether that won the fight."""
    game.resolve = max(0, game.resolve - amount)
    survivor.tell(events.HIT, amount, 0 if game.resolve else game.foes)
    if game.resolve:
        return False
    game.tally(tallies.KILLS, 1)
    survivor.regain(survivor.effects[effects.GRIT_FOR_KILL])
    game.foes -= 1
    if game.foes:
        threats.next_foe(game)
    return not game.foes


def withdraw(game: Campaign) -> None:
    """Leave the fight."""
    game.actor.tell(events.CONCEDED)
    threats.retreat(game)


def exert(game: Campaign, survivor: Survivor, ap: int) -> None:
    """Count AP toward Attrition, unless a Collapse has ended the fight first."""
    if all(one.ap for one in game.party):
        _pass_time(game, survivor, ap)


def counter_wounds(game: Campaign) -> int:
    """Return the Wounds that a counter-attack deals."""
    return 2 if game.buff == elites.VICIOUS else 1


def drain(game: Campaign, survivor: Survivor) -> int:
    """Return the Grit that one Attrition takes from a survivor."""
    activations = game.foes * (2 if game.buff == elites.SWIFT else 1)
    return max(0, activations - survivor.effects[effects.ATTRITION_SHIELD])


def _pass_time(game: Campaign, survivor: Survivor, ap: int) -> None:
    rounds, game.tempo = divmod(game.tempo + ap, balance.ATTRITION_AP)
    for _ in range(rounds):
        due = drain(game, survivor)
        drained = min(due, survivor.grit)
        survivor.grit -= drained
        survivor.tell(events.ATTRITION, drained, due - drained)
        if due > drained:
            wounds.deal(survivor, due - drained, causes.CAUSE_ENEMY + game.enemy)
        if tables.ENEMY_TAGS[game.enemy] & tags.AGGRESSIVE and not survivor.engaged:
            survivor.engaged = True
            survivor.tell(events.PULLED)


def _change_zone(survivor: Survivor) -> None:
    survivor.engaged = not survivor.engaged
    survivor.tell(events.MOVED, survivor.engaged)


def _miss(game: Campaign, check: Check) -> None:
    if check.noisy:
        game.noise = True
    if check.lost == check_parts.STAKE_AMMO:
        inventory.wear(check.survivor, check.arg)
    if check.lost != check_parts.STAKE_COUNTER:
        return
    count = counter_wounds(game)
    cause = causes.CAUSE_ENEMY + game.enemy
    area = tables.ENEMY_TAGS[game.enemy] & tags.AREA
    for survivor in [check.survivor] + [one for one in game.party if one is not check.survivor]:
        if survivor is check.survivor:
            wounds.punish(check, count, cause)
        elif area and survivor.engaged:
            wounds.deal(survivor, count, cause)
        else:
            continue
        survivor.tell(events.COUNTERED, survivor is not check.survivor)
        if ENEMY_STATUS[game.enemy]:
            survivor.afflict(ENEMY_STATUS[game.enemy])
