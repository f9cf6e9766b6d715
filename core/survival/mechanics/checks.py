"""Checks: what one is up against, what a survivor brings to it, the odds and the Chance Draw."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival.mechanics import assists, inventory
from core.survival.state import cards, tables
from core.survival.state.survivor import bits
from core.survival.terms import actions, check_parts, effects, events, sizes, tags
from core.survival.terms.balance import SYNERGY

if TYPE_CHECKING:
    from core.survival.state.campaign import Table

_MATCHABLE: Final = tags.TRIGGERS | tags.SYNERGIES
# Check.spend() packs the Grit, then a bit for each Focus card, then a bit for each pack slot.
_CARDS_SHIFT: Final = 6
_TOOLS_SHIFT: Final = _CARDS_SHIFT + sizes.HAND_SIZE


class Check:
    """The open check, and what the player has ticked so far.

    `grit`, `cards` (a bit for each hand slot) and `tools` (a bit for each pack slot) are only
    a proposal. Nothing is spent or saved until the move RESOLVE is played with `spend()`.
    """

    def __init__(self, table: Table, spend: int = 0) -> None:
        self.table = table
        self.action = table.check_action
        self.arg = table.check_arg
        self.domain = domain = table.check_domain
        self.survivor = survivor = table.survivors[table.check_seat]
        self.tags = table.check_tags()
        self.tn = sum(table.tn_parts)
        self.tn_parts = [part for part in enumerate(table.tn_parts) if part[1]]
        self.card_limit = survivor.card_limit(domain)
        self.grit = spend & (1 << _CARDS_SHIFT) - 1
        self.cards = spend >> _CARDS_SHIFT & (1 << sizes.HAND_SIZE) - 1
        self.tools = spend >> _TOOLS_SHIFT

        perks = survivor.effects[effects.COMBAT_CHECKS + domain]
        if self.action // actions.GROUP_SIZE == actions.PROJECTS:
            perks += survivor.effects[effects.PROJECT_CHECKS]
        parts = [
            (check_parts.PART_DOMAIN, domain, survivor.domains[domain]),
            (check_parts.PART_SCARS, 0, -survivor.scars[domain]),
            (check_parts.PART_PERKS, 0, perks),
            (check_parts.PART_GROUNDWORK, 0, table.groundwork),
        ]
        for source in survivor.tag_sources:
            parts += [(check_parts.PART_TAG, tag, SYNERGY) for tag in bits(source & self.tags)]
        if table.helper:
            parts.append((check_parts.PART_ASSIST, table.helper - 1, table.helper_bonus))
        self.bonus_parts = [part for part in parts if part[2]]
        self.tool_choices: list[tuple[int, int, bool]] = []  # slot, bonus, whether it passes
        self._weigh_pack()
        self.free = sum([part[2] for part in self.bonus_parts])

    def _weigh_pack(self) -> None:
        """Sort the matching items into free bonuses and tools. Two of a kind count as one."""
        survivor = self.survivor
        attacking = self.action == actions.ATTACK
        passable = self.tags & tags.TRIGGERS if self.table.check_passable else 0
        counted = []
        for slot in inventory.tagged(survivor.pack, self.tags & _MATCHABLE):
            item = survivor.pack.items[slot]
            held = tables.ITEM_TAGS[item]
            holstered = attacking and is_weapon(item) and slot != self.arg
            if holstered or item in counted:
                continue
            counted.append(item)
            bonus = SYNERGY * len(bits(held & self.tags & _MATCHABLE))
            if not held & tags.TOOL:
                self.bonus_parts.append((check_parts.PART_ITEM, item, bonus))
            elif not survivor.effects[effects.NO_TOOLS]:
                bonus += survivor.effects[effects.TOOL_BONUS]
                self.tool_choices.append((slot, bonus, bool(held & passable)))

    @property
    def stake(self) -> int:
        """What failure costs, as things are ticked now."""
        stake = self.table.check_stake
        if stake == check_parts.STAKE_WOUND and self.loud():
            silent = self.survivor.effects[effects.SILENT]
            return check_parts.STAKE_AP if silent else check_parts.STAKE_THREAT
        return stake

    def loud(self) -> bool:
        """Say whether the check, or a tool that is ticked, is [Loud]."""
        mask = self.tags
        for slot in bits(self.tools):
            mask |= tables.ITEM_TAGS[self.survivor.pack.items[slot]]
        return bool(mask & tags.LOUD)

    def worth(self, slot: int) -> int:
        """Return what the Focus card in a hand slot adds."""
        return cards.intensity(self.survivor.hand[slot])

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

    def least_card(self, short: int) -> int:
        """Return the lowest value that makes up a shortfall. A 2 never does; an Ace always."""
        least = short - self.survivor.effects[effects.CHANCE_DRAW]
        return min(max(least, cards.LOWEST + 1), cards.ACE)

    def winners(self, short: int) -> int:
        """Return how many of the cards left would make up a shortfall."""
        table = self.table
        return cards.at_least(table, self.least_card(short)) if short > 0 else table.cards_left

    def odds(self) -> tuple[int, int]:
        """Return how many of the cards left would succeed, and how many are left."""
        return self.winners(self.tn - self.total()), self.table.cards_left

    def spend(self) -> int:
        """Return what is ticked, as the argument of RESOLVE."""
        return self.grit | self.cards << _CARDS_SHIFT | self.tools << _TOOLS_SHIFT

    def affordable(self) -> bool:
        """Say whether the survivor has, and may spend, all that is ticked."""
        chosen = [self.worth(slot) for slot in bits(self.cards)]
        on_offer = sum([1 << choice[0] for choice in self.tool_choices])
        within_limits = self.grit <= self.survivor.grit and len(chosen) <= self.card_limit
        return within_limits and all(chosen) and not self.tools & ~on_offer

    def roll(self) -> None:
        """Spend what is ticked and draw if need be. Sets `success`, `card`, `lost` and `noisy`."""
        survivor = self.survivor
        short = self.tn - self.total()
        # A tool may be used up below, so note first what it means for a failure.
        self.lost = self.stake
        self.noisy = self.loud() and not survivor.effects[effects.SILENT]
        if self.table.helper:
            assists.pay(self.table)
        survivor.grit -= self.grit
        for slot in bits(self.cards):
            survivor.hand[slot] = 0
        self.card = cards.draw(self.table) if short > 0 else 0
        self.success = short <= 0 or cards.value(self.card) >= self.least_card(short)
        survivor.tell(events.CHECKED, self.success, self.card)
        for slot in bits(self.tools):
            inventory.wear(survivor, slot)


def is_weapon(item: int) -> bool:
    """Say whether an item is attacked with, rather than added to an attack as a tool."""
    mask = tables.ITEM_TAGS[item]
    return bool(mask & tags.WEAPONS) and not mask & tags.TOOL
