"""A survivor's side of a fight: the attacks, foils and steps on offer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import (
    bonuses,
    difficulty,
    holdings,
    intents,
    threats,
)
from core.survival.moves import blows, fight_checks
from core.survival.state import columns
from core.survival.state.survivor import bits
from core.survival.terms import (
    actions,
    domains,
    effects,
    item_uses,
    refusals,
    tags,
)

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.terms.actions import Move


def offers(game: Campaign) -> list[Move]:
    """Return an attack for each kind of weapon that suits the zone, then the other moves."""
    survivor = game.actor
    pack = survivor.pack
    moves = []
    kinds = []
    quiet = False
    for slot in holdings.tagged(pack, tags.MELEE if survivor.engaged else tags.RANGED):
        item = pack.items[slot]
        if bonuses.is_weapon(item) and item not in kinds:
            kinds.append(item)
            moves.append((actions.ATTACK, slot))
            quiet = quiet or not columns.ITEM_TAGS[item] & tags.LOUD
    # Bare hands are listed only where no weapon is better in every way.
    if not moves or (not quiet if survivor.engaged else survivor.effects[effects.BUILT_IN_GUN]):
        moves.append((actions.ATTACK, actions.UNARMED))
    moves += [(actions.FOIL, 0), (actions.REPOSITION, 0), (actions.WAIT, 0), (actions.CONCEDE, 0)]
    handy = [slot for slot in pack.filled() if columns.ITEM_USE[pack.items[slot]] >= item_uses.GRIT]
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
    return difficulty.domain_of(1 << columns.INTENT_TRIGGER[intents.current(game)])


def handiest(game: Campaign) -> int:
    """Return the slot of the best weapon for this zone and this enemy, or UNARMED.

    A quiet weapon comes before a [Loud] one, if it needs no more hits.
    """
    survivor, against = game.actor, fight_checks.synergies(game)
    ranked = []
    for action, slot in offers(game):
        if action == actions.ATTACK:
            held = columns.ITEM_TAGS[blows.weapon(survivor, slot)]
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
