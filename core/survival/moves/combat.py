"""A survivor's side of a fight: attacks, foils and the two zones, and the check that each opens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import (
    bonuses,
    difficulty,
    guardian,
    intents,
    inventory,
    threats,
)
from core.survival.moves import blows
from core.survival.state import tables, upgrades, world
from core.survival.state.survivor import bits
from core.survival.terms import (
    actions,
    balance,
    check_parts,
    domains,
    effects,
    fight_balance,
    item_uses,
    ranks,
    refusals,
    tags,
)

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Challenge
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
        if bonuses.is_weapon(item) and item not in kinds:
            kinds.append(item)
            moves.append((actions.ATTACK, slot))
            quiet = quiet or not tables.ITEM_TAGS[item] & tags.LOUD
    # Bare hands are listed only where no weapon is better in every way.
    if not moves or (not quiet if survivor.engaged else survivor.effects[effects.BUILT_IN_GUN]):
        moves.append((actions.ATTACK, actions.UNARMED))
    moves += [(actions.FOIL, 0), (actions.REPOSITION, 0), (actions.WAIT, 0), (actions.CONCEDE, 0)]
    handy = [slot for slot in pack.filled() if tables.ITEM_USE[pack.items[slot]] >= item_uses.GRIT]
    return moves + [(actions.USE, slot) for slot in handy]


def refusal(game: Campaign, action: int, arg: int) -> int:
    """Say why a move cannot be made."""
    survivor = game.actor
    if action == actions.CONCEDE and any(one.engaged for one in game.party):
        return refusals.TOO_CLOSE
    empty_handed = action == actions.ATTACK and arg % actions.AT_ONCE == actions.UNARMED
    if empty_handed and not (survivor.engaged or survivor.effects[effects.BUILT_IN_GUN]):
        return refusals.NO_WEAPON
    if picked := bits(arg // actions.PICKED):
        domain = domain_of(game, action)
        if not all(survivor.hand[slot] for slot in picked):
            return refusals.OVERSPENT
        if len(picked) > survivor.card_limit(domain):
            return refusals.TOO_MANY_CARDS
    return 0


def domain_of(game: Campaign, action: int) -> int:
    """Return the Domain of an attack, or of the answer to the intent."""
    if action == actions.ATTACK:
        return domains.COMBAT
    return difficulty.domain_of(1 << tables.INTENT_TRIGGER[intents.current(game)])


def handiest(game: Campaign) -> int:
    """Return the slot of the best weapon for this zone and this enemy, or UNARMED.

    A quiet weapon comes before a [Loud] one, if it needs no more hits.
    """
    survivor, against = game.actor, _synergies(game)
    ranked = []
    for action, slot in offers(game):
        if action == actions.ATTACK:
            held = tables.ITEM_TAGS[blows.weapon(survivor, slot)]
            damage = blows.damage(survivor, slot)
            matches = len(bits(held & (against | tags.WEAPONS)))
            ranked.append((damage + matches, not held & tags.LOUD, damage, slot))
    ranked.sort(reverse=True)
    _, is_quiet, most, best = ranked[0]
    if not is_quiet and blows.would_be_heard(game):
        for _, is_quiet, damage, slot in ranked:
            bare_hands = slot == actions.UNARMED and survivor.engaged  # which miss more
            if is_quiet and not bare_hands and _hits(game, damage) <= _hits(game, most):
                return slot
    return best


def _hits(game: Campaign, damage: int) -> int:
    """Return the hits that would end the fight."""
    each = -(-threats.resolve_of(game, game.enemy) // damage)
    return -(-game.resolve // damage) + (game.foes - 1) * each


def party_tn(game: Campaign, enemy: int) -> int:
    """Return what a party adds to a TN. The Guardian grows this way, since its Resolve cannot."""
    others = len(game.party) - 1
    return fight_balance.GUARDIAN_PARTY_TN * others * (tables.ENEMY_RANK[enemy] == ranks.GUARDIAN)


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
    hunted = survivor.engaged and tables.ENEMY_TAGS[game.enemy] & tags.TRACKING
    return bool(hunted) and not survivor.effects[effects.UNTRACKED]


def _synergies(game: Campaign) -> int:
    return tables.ENEMY_TAGS[game.enemy] & tags.SYNERGIES | difficulty.setting(game)


def challenge(game: Campaign, action: int, slot: int) -> Challenge | None:
    """Return the check that a move takes, if any."""
    survivor, enemy = game.actor, game.enemy
    is_free = action == actions.REPOSITION and not tracked(game, survivor)
    if is_free or action in (actions.CONCEDE, actions.WAIT):
        return None
    mask = _synergies(game)
    if action == actions.REPOSITION:
        return difficulty.challenge(game, action, 0, mask | tags.MOBILITY, balance.TRACKING_TN)
    intent = intents.current(game)
    if action == actions.FOIL:
        mask |= 1 << tables.INTENT_TRIGGER[intent]
        tn = tables.INTENT_TN[intent]
    else:
        mask |= tags.MELEE if survivor.engaged else tags.RANGED
        mask |= tables.ITEM_TAGS[blows.weapon(survivor, slot)] & tags.LOUD
        tn = tables.ENEMY_TN[enemy] + (
            -fight_balance.OPENING if game.opening else intents.guard(intent)
        )
    if game.rank():
        tn -= aid(game)
    made = difficulty.challenge(game, action, slot, mask, max(1, tn))
    made.tn_parts[check_parts.PART_PARTY] = party_tn(game, enemy)
    if action == actions.ATTACK and tables.ENEMY_TAGS[enemy] & tags.PACK_TACTIC:
        made.tn_parts[check_parts.PART_PACK] = game.foes - 1
    return made
