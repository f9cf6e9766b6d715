"""A check: what one is up against, what is ticked for it, and its odds."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival.mechanics import bonuses
from core.survival.state import cards
from core.survival.state.survivor import bits
from core.survival.terms import effects, sizes, tags

if TYPE_CHECKING:
    from core.survival.state.campaign import Table
    from core.survival.state.survivor import Survivor

# Check.spend() packs the Grit, then a bit for each Focus card, then a bit for each pack slot.
_CARDS_SHIFT: Final = 6
_TOOLS_SHIFT: Final = _CARDS_SHIFT + sizes.HAND_SIZE


class Challenge:
    """What a survivor is up against: the tags in `mask`, and the parts of a TN."""

    passable = 0  # by a tool alone
    groundwork = 0  # what a project's earlier successes add
    helper = 0  # the assisting seat plus one

    def __init__(
        self, survivor: Survivor, action: int, arg: int, domain: int, mask: int, tn_parts: list[int]
    ) -> None:
        self.survivor = survivor
        self.action = action
        self.arg = arg
        self.domain = domain
        self.mask = mask
        self.tn_parts = tn_parts


def _opened(table: Table) -> Challenge:
    challenge = Challenge(
        table.survivors[table.check_seat],
        table.check_action,
        table.check_arg,
        table.check_domain,
        table.check_triggers | table.check_setting * tags.BIO,
        list(table.tn_parts),
    )
    challenge.passable = table.check_passable
    challenge.groundwork = table.groundwork
    challenge.helper = table.helper
    return challenge


class Check:
    """A challenge, or else the open one, and what the player has ticked so far.

    `grit`, `cards` (a bit for each hand slot) and `tools` (a bit for each pack slot) are only
    a proposal. Nothing is spent or saved until the move RESOLVE is played with `spend()`.
    """

    picked = 0  # the cards that `best_spend` must include

    def __init__(self, table: Table, spend: int = 0, challenge: Challenge | None = None) -> None:
        self.table = table
        self.challenge = challenge = challenge or _opened(table)
        self.action = challenge.action
        self.arg = challenge.arg
        self.domain = domain = challenge.domain
        self.survivor = survivor = challenge.survivor
        self.tags = challenge.mask
        self.tn = sum(challenge.tn_parts)
        self.card_limit = survivor.card_limit(domain)
        self.grit = spend & (1 << _CARDS_SHIFT) - 1
        self.cards = cards_of(spend)
        self.tools = spend >> _TOOLS_SHIFT

        self.bonus_parts = bonuses.of_the_survivor(table, challenge)
        # Each is a slot, its bonus, and whether it passes the check outright.
        self.tool_choices = bonuses.of_the_pack(challenge, self.bonus_parts)
        self.free = sum([part[2] for part in self.bonus_parts])

    def worth(self, slot: int) -> int:
        """Return what the Focus card in a hand slot adds."""
        return cards.worth(self.survivor, self.survivor.hand[slot])

    def total(self) -> int:
        """Return the result before any draw. A tool that passes brings it up to the TN."""
        total = self.free + self.grit
        for slot in bits(self.cards):
            total += self.worth(slot)
        for slot, bonus, passes in self.tool_choices:
            if self.tools >> slot & 1:
                total = max(total, self.tn) if passes else total + bonus
        return total

    def sure(self) -> bool:
        """Say whether no draw is needed."""
        return self.total() >= self.tn

    def winners(self, short: int) -> int:
        """Return how many of the cards left would make up a shortfall."""
        table = self.table
        if short <= 0:
            return table.cards_left
        return cards.at_least(table, least_card(self.survivor, short))

    def odds(self) -> tuple[int, int]:
        """Return how many of the cards left would succeed, and how many are left."""
        return self.winners(self.tn - self.total()), self.table.cards_left

    def spend(self) -> int:
        """Return what is ticked, as the argument of RESOLVE."""
        return self.grit | self.cards << _CARDS_SHIFT | self.tools << _TOOLS_SHIFT


def cards_of(spend: int) -> int:
    """Return a bit for each Focus card in the argument of RESOLVE."""
    return spend >> _CARDS_SHIFT & (1 << sizes.HAND_SIZE) - 1


def least_card(survivor: Survivor, short: int) -> int:
    """Return the lowest value that makes up a shortfall. A 2 never does; an Ace always."""
    least = short - survivor.effects[effects.CHANCE_DRAW]
    return min(max(least, cards.LOWEST + 1), cards.ACE)
