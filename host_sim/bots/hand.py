"""Which Focus cards a bot picks by hand: those that pay now, and not those that may later."""

from itertools import combinations

from core.survival.mechanics import suits
from core.survival.mechanics.checks import Check
from core.survival.state import cards
from core.survival.state.survivor import Survivor, bits
from core.survival.terms import actions, domains, effects, sizes

# What one card earns in each suit, in points.
_EARNS = (0, 3.5, 2.5, 4.0)
_POINTS_A_DAMAGE = 3.0
_STITCH = 8.0
_LATER = 0.3  # how likely a card of another suit than spades is to find its check
_WASTE = 1.15  # Grit is kept for last, since it holds off a drain and needs no sum


def kept(survivor: Survivor, card: int) -> float:
    """Return the points that a card is worth keeping."""
    worth = cards.worth(survivor, card)
    if suits.matches(survivor, card, actions.ATTACK, domains.COMBAT):
        return worth + _POINTS_A_DAMAGE * suits.reward(survivor, domains.COMBAT)
    return worth + _LATER * _EARNS[cards.suit(card)] * bool(card)


def price(check: Check, picked: int, grit: int, spades_kept: float = 1) -> float:
    """Return what spending comes to, in points, less what it earns outside an attack."""
    survivor, total = check.survivor, grit * _WASTE
    for slot in bits(picked):
        card = survivor.hand[slot]
        worth = cards.worth(survivor, card)
        total += worth + (kept(survivor, card) - worth) * spades_kept
        if suits.matches(survivor, card, check.action, check.domain):
            total -= _EARNS[check.domain]
        if survivor.wounds and cards.suit(card) == domains.RESILIENCE:
            total -= _STITCH * survivor.effects[effects.HEART_HEALS]
    return total


def matching(check: Check) -> list[int]:
    """Return the slots of the cards that would earn something, the highest first."""
    hand = check.survivor.hand
    slots = [
        at
        for at, card in enumerate(hand)
        if suits.matches(check.survivor, card, check.action, check.domain)
    ]
    return sorted(slots, key=lambda slot: -hand[slot])[: check.card_limit]


def cheapest_sure(
    check: Check, short: int, picked: int = 0, spades_kept: float = 1
) -> tuple[float, int, int] | None:
    """Return the price, cards and Grit of the best way to make up a shortfall, if there is one."""
    survivor = check.survivor
    rest = [slot for slot, card in enumerate(survivor.hand) if card and not picked >> slot & 1]
    worths = [check.worth(slot) for slot in range(sizes.HAND_SIZE)]
    prices = {slot: price(check, 1 << slot, 0, spades_kept) for slot in rest}
    short -= sum(worths[slot] for slot in bits(picked))
    ways = []
    for count in range(min(len(rest), check.card_limit - picked.bit_count()) + 1):
        for slots in combinations(rest, count):
            grit = max(0, short - sum(worths[slot] for slot in slots))
            if grit <= survivor.grit:
                ways.append((grit * _WASTE + sum(prices[slot] for slot in slots), slots, grit))
    if not ways:
        return None
    least, slots, grit = min(ways)
    return least, picked + sum(1 << slot for slot in slots), grit
