"""A bot's estimates: what it brings to a check, its chances, and what things are worth in AP."""

from functools import lru_cache

from core.survival.state import cards, columns
from core.survival.state.campaign import Campaign
from core.survival.state.survivor import Survivor
from core.survival.terms import actions, balance, effects, sizes, tags
from core.survival.terms.balance import SYNERGY
from host_sim.bots import hand

Move = tuple[int, int]

POINT = 0.5  # what a point of Grit or Focus would be worth later in the day
_REMEMBERED = 1024
_MATCHABLE = tags.TRIGGERS | tags.SYNERGIES


class Temper:
    """How a bot feels about risk. Costs and prizes are in AP."""

    spends = True
    draws = True
    picks_cards = True  # or else takes the payment that is offered
    minds_hunter = True
    takes_sure_success = True  # whenever the check screen can propose one
    points_to_explore = 0  # the Grit and Focus that it wants in hand before a face-down tile
    ap_to_explore = 4  # and the AP that it wants left on arriving
    approach_risk = 12.0  # the most that it expects to lose in clearing a place
    forages: tuple[int, ...] = (actions.FOR_SUPPLIES, actions.FOR_SCRAP, actions.FOR_LOOT)
    spare_meals = 1  # the food that it lays by before it works on a project
    map_prize = 55  # what it would pay to beat an enemy on the map, while it needs ground and gear
    settled_prize = 40  # and once it has a Base

    def chance(self, survivor: Survivor, short: float, points: float) -> float:
        """Guess the odds of making up a shortfall with some points to spend, from a full deck."""
        if self.spends:
            short -= points
        if short <= 0:
            return 1.0
        if not self.draws:
            return 0.0
        least = min(max(short - survivor.effects[effects.CHANCE_DRAW], 3), cards.ACE)
        return (cards.ACE + 1 - least) / sizes.RANKS


def kit_of(survivor: Survivor) -> tuple[tuple[int, int], ...]:
    """Return the slot and item of everything unbroken in a pack."""
    return _unbroken(bytes(survivor.pack.items), bytes(survivor.pack.uses))


@lru_cache(_REMEMBERED)
def _unbroken(items: bytes, uses: bytes) -> tuple[tuple[int, int], ...]:
    return tuple((slot, item) for slot, item in enumerate(items) if item and uses[slot])


def bonus(survivor: Survivor, domain: int, mask: int, weapon: int | None = None) -> int:
    """Return what a survivor adds to a check without Grit or Focus. An attack names its weapon."""
    perks = survivor.effects
    sources = tuple(survivor.tag_sources)
    matches = _matches(sources, kit_of(survivor), perks[effects.NO_TOOLS], mask, weapon)
    score = survivor.domains[domain] - survivor.scars[domain]
    score += perks[effects.WOUND_BONUS] * min(survivor.wounds, balance.MOST_FROM_WOUNDS)
    return score + perks[effects.COMBAT_CHECKS + domain] + SYNERGY * matches


@lru_cache(_REMEMBERED)
def _matches(
    sources: tuple[int, ...],
    kit: tuple[tuple[int, int], ...],
    no_tools: int,
    mask: int,
    weapon: int | None,
) -> int:
    mask &= _MATCHABLE
    matches = sum((source & mask).bit_count() for source in sources)
    for item in {item for _, item in kit}:
        held = columns.ITEM_TAGS[item]
        if held & tags.TOOL:
            if no_tools:
                continue
        elif weapon is not None and held & tags.WEAPONS and item != weapon:
            continue
        matches += (held & mask).bit_count()
    return matches


def focus(survivor: Survivor, limit: int = sizes.HAND_SIZE) -> int:
    """Return the Intensity of a survivor's best Focus cards."""
    best = sorted(survivor.hand, reverse=True)[:limit]
    return sum(cards.worth(survivor, card) for card in best)


def points(survivor: Survivor, domain: int) -> int:
    """Return the most that a survivor can spend on one check."""
    return survivor.grit + focus(survivor, survivor.card_limit(domain))


def means(survivor: Survivor) -> float:
    """Return the points that a survivor brings to a fight, with what their suits may earn."""
    return survivor.grit + sum(hand.kept(survivor, card) for card in survivor.hand if card)


def wound_cost(survivor: Survivor) -> float:
    """Return what one more Wound is worth avoiding."""
    left = survivor.health()
    return 10 + 60 / left / left


def survivors(game: Campaign) -> list[Survivor]:
    """Return those who can still act today, the one whose turn it is first."""
    able = [survivor for survivor in game.party if not survivor.collapsed]
    return sorted(able, key=lambda survivor: survivor is not game.actor)
