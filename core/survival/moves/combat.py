"""A survivor's side of a fight: attacks, foils and the two zones. Each AP spent is a beat."""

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
    threats,
    wounds,
)
from core.survival.moves import spoils
from core.survival.state import tables
from core.survival.state.survivor import bits
from core.survival.terms import (
    actions,
    balance,
    causes,
    check_parts,
    effects,
    elites,
    events,
    fight_balance,
    item_uses,
    named_rows,
    refusals,
    sizes,
    tags,
    tallies,
)

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Check
    from core.survival.state.campaign import Campaign
    from core.survival.state.survivor import Survivor
    from core.survival.terms.actions import Move

ENEMY_TN = tables.column("enemies.tn")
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
    moves += [(actions.FOIL, 0), (actions.REPOSITION, 0), (actions.CONCEDE, 0)]
    handy = [slot for slot in pack.filled() if _ITEM_USE[pack.items[slot]] >= item_uses.GRIT]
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
        withdraw(game)
    elif action == actions.REPOSITION and not tracked(game, survivor):
        _change_zone(survivor)
        exert(game, survivor, ap_costs.pay(game, action))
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


def conclude(game: Campaign, check: Check) -> None:
    """Apply the result of an attack, a foil, or a Reposition under [Tracking]."""
    survivor = check.survivor
    spent = ap_costs.pay(game, check.action)
    if check.action == actions.FOIL:
        game.tempo = 0
        exert(game, survivor, fight_balance.BEATS, check.success)
        return
    if check.action == actions.REPOSITION:
        if check.success:
            _change_zone(survivor)
        else:
            survivor.tell(events.HELD)
    elif not check.success:
        _miss(game, check)
    elif strike(game, survivor, damage(survivor, check.arg)):
        if not game.foes:
            spoils.claim(game, survivor)
        return
    if game.helper:
        spent += ap_costs.wearily(game.survivors[game.helper - 1], balance.ASSIST_AP)
    exert(game, survivor, spent)


def handiest(game: Campaign) -> int:
    """Return the slot of the best weapon for this zone and this enemy, or UNARMED."""
    survivor, against = game.actor, _synergies(game)
    ranked = []
    for action, slot in offers(game):
        if action == actions.ATTACK:
            held = tables.ITEM_TAGS[weapon(survivor, slot)]
            matches = len(bits(held & (against | tags.WEAPONS)))
            ranked.append((damage(survivor, slot) + matches, not held & tags.LOUD, slot))
    return max(ranked)[2]


def party_tn(game: Campaign, enemy: int) -> int:
    """Return what a party adds to a TN. The Guardian grows this way, since its Resolve cannot."""
    others = len(game.party) - 1
    return fight_balance.GUARDIAN_PARTY_TN * others if enemy == named_rows.GUARDIAN else 0


def weapon(survivor: Survivor, slot: int) -> int:
    """Return the item that an attack is made with, or 0."""
    return 0 if slot == actions.UNARMED else survivor.pack.items[slot]


def damage(survivor: Survivor, slot: int, engaged: bool | None = None) -> int:
    """Return the Resolve that a hit takes from a zone, or from the survivor's own."""
    if survivor.engaged if engaged is None else engaged:
        base = fight_balance.MELEE_DAMAGE + survivor.effects[effects.MELEE_DAMAGE]
    else:
        base = fight_balance.RANGED_DAMAGE + survivor.effects[effects.RANGED_DAMAGE]
    return max(1, base + ITEM_DAMAGE[weapon(survivor, slot)])


def tracked(game: Campaign, survivor: Survivor) -> bool:
    """Say whether a Reposition needs a check."""
    hunted = survivor.engaged and tables.ENEMY_TAGS[game.enemy] & tags.TRACKING
    return bool(hunted) and not survivor.effects[effects.UNTRACKED]


def strike(game: Campaign, survivor: Survivor, amount: int) -> bool:
    """Take Resolve from the enemy in front. True if that ends the fight, or a Guardian's form."""
    least = 0
    if game.enemy == named_rows.GUARDIAN:
        least = guardian.bounds(game)[1]
    amount = min(amount, game.resolve - least)
    game.resolve -= amount
    survivor.tell(events.HIT, amount, 0 if game.resolve else game.foes)
    if game.resolve > least:
        return False
    if least:
        guardian.change_form(game, survivor)
        return True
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


def exert(game: Campaign, survivor: Survivor, ap: int, foiled: bool = False) -> None:
    """Count AP as beats, unless a Collapse has ended the fight first."""
    if all(one.ap for one in game.party):
        due, game.tempo = divmod(game.tempo + ap, fight_balance.BEATS)
        if due:
            intents.third_beat(game, survivor, foiled)


def counter_wounds(game: Campaign) -> int:
    """Return the Wounds that a counter-attack deals."""
    return 2 if game.buff == elites.VICIOUS else 1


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
        item = weapon(survivor, slot)
        mask |= (tags.MELEE if survivor.engaged else tags.RANGED) | tables.ITEM_TAGS[
            item
        ] & tags.LOUD
        tn = ENEMY_TN[enemy] + (-fight_balance.OPENING if game.opening else intent.guard)
        if survivor.engaged or item:
            stake = check_parts.STAKE_COUNTER if survivor.engaged else check_parts.STAKE_AMMO
    if enemy == named_rows.GUARDIAN:
        tn -= guardian.aid(game, survivor, guardian.form(game))
    difficulty.challenge(game, action, slot, mask, max(1, tn), stake)
    game.tn_parts[check_parts.PART_PARTY] = party_tn(game, enemy)
    if action == actions.ATTACK and tables.ENEMY_TAGS[enemy] & tags.PACK_TACTIC:
        game.tn_parts[check_parts.PART_PACK] = game.foes - 1


def _change_zone(survivor: Survivor) -> None:
    survivor.engaged = not survivor.engaged
    survivor.tell(events.MOVED, survivor.engaged)


def _miss(game: Campaign, check: Check) -> None:
    survivor = check.survivor
    countered = check.lost == check_parts.STAKE_COUNTER
    survivor.tell(events.MISSED, countered)
    if check.noisy:
        game.noise = True
    if check.lost == check_parts.STAKE_AMMO:
        inventory.wear(survivor, check.arg)
    if not countered:
        return
    count, cause = counter_wounds(game), causes.CAUSE_ENEMY + game.enemy
    wounds.punish(check, count, cause)
    if tables.ENEMY_TAGS[game.enemy] & tags.AREA:
        for other in game.party:
            if other.engaged and other is not survivor:
                other.tell(events.COUNTERED)
                wounds.deal(other, count, cause)
