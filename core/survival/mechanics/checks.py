"""Checks: what one is up against, what a survivor brings to it, the odds and the Chance Draw."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival.mechanics import assists, inventory
from core.survival.state import cards, tables
from core.survival.state.survivor import bits
from core.survival.terms import actions, changes, check_parts, effects, events, sizes, tags
from core.survival.terms.balance import SYNERGY

if TYPE_CHECKING:
    from core.survival.state.campaign import Table
    from core.survival.state.forecast import Forecast
    from core.survival.state.survivor import Survivor

_MATCHABLE: Final = tags.TRIGGERS | tags.SYNERGIES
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

    def open(self, table: Table) -> None:
        """Make this the check that the game waits on."""
        table.check_action = self.action
        table.check_arg = self.arg
        table.check_seat = self.survivor.seat
        table.check_domain = self.domain
        table.check_triggers = self.mask & tags.TRIGGERS
        table.check_setting = self.mask // tags.BIO
        table.check_passable = self.passable
        table.groundwork = self.groundwork
        table.tn_parts[:] = bytes(self.tn_parts)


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
        self.cards = spend >> _CARDS_SHIFT & (1 << sizes.HAND_SIZE) - 1
        self.tools = spend >> _TOOLS_SHIFT

        perks = survivor.effects[effects.COMBAT_CHECKS + domain]
        if self.action // actions.GROUP_SIZE == actions.PROJECTS:
            perks += survivor.effects[effects.PROJECT_CHECKS]
        parts: list[tuple[int, int, int]] = []
        self.bonus_parts = parts
        for part in (
            (check_parts.PART_DOMAIN, domain, survivor.domains[domain]),
            (check_parts.PART_SCARS, 0, -survivor.scars[domain]),
            (check_parts.PART_PERKS, 0, perks),
            (check_parts.PART_GROUNDWORK, 0, challenge.groundwork),
        ):
            if part[2]:
                parts.append(part)
        for source in survivor.tag_sources:
            for tag in bits(source & self.tags):
                parts.append((check_parts.PART_TAG, tag, SYNERGY))
        if challenge.helper and table.helper_bonus:
            parts.append((check_parts.PART_ASSIST, challenge.helper - 1, table.helper_bonus))
        self.tool_choices: list[tuple[int, int, bool]] = []  # slot, bonus, whether it passes
        self._weigh_pack()
        self.free = sum([part[2] for part in self.bonus_parts])

    def _weigh_pack(self) -> None:
        """Sort the matching items into free bonuses and tools. Two of a kind count as one."""
        survivor = self.survivor
        attacking = self.action == actions.ATTACK
        passable = self.tags & tags.TRIGGERS if self.challenge.passable else 0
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

    def affordable(self) -> bool:
        """Say whether the survivor has, and may spend, all that is ticked."""
        chosen = [self.worth(slot) for slot in bits(self.cards)]
        on_offer = sum([1 << choice[0] for choice in self.tool_choices])
        within_limits = self.grit <= self.survivor.grit and len(chosen) <= self.card_limit
        return within_limits and all(chosen) and not self.tools & ~on_offer

    def foresee(self, forecast: Forecast) -> None:
        """Add this check to a forecast: what is ticked and, if it is the first, its odds."""
        survivor, spent, table = self.survivor, forecast.spent, self.table
        forecast.checks += 1
        mask = self.tags
        if self.grit or self.cards or self.tools:
            spent.note(survivor, changes.LOSE_FOCUS, len(bits(self.cards)))
            spent.note(survivor, changes.LOSE_GRIT, self.grit)
            for slot, _, passes in self.tool_choices:
                if self.tools >> slot & 1:
                    item = survivor.pack.items[slot]
                    spent.note(survivor, changes.WEAR)
                    mask |= tables.ITEM_TAGS[item]
                    if passes:
                        forecast.passed_by = item
        if forecast.checks > 1:
            return
        if self.challenge.helper:
            helper = table.survivors[table.helper - 1]
            assists.foresee(spent, helper, table.helper_grit, table.helper_cards)
        forecast.domain, forecast.tn, forecast.total = self.domain, self.tn, self.total()
        forecast.spend = self.spend()
        # Each attribute that is set takes a board time and room, so the usual is left unsaid.
        if luck := survivor.effects[effects.CHANCE_DRAW]:
            forecast.luck = luck
        if mask & tags.LOUD:
            forecast.loud = True
        for _, _, passes in self.tool_choices:
            if passes:
                forecast.has_key = True
        wins = self.winners(self.tn - forecast.total)
        if wins < table.cards_left:
            forecast.risk(wins, table.cards_left)

    def pay(self, survivor: Survivor) -> None:
        """Take what is ticked from a survivor."""
        survivor.grit -= self.grit
        for slot in bits(self.cards):
            survivor.hand[slot] = 0
        for slot in bits(self.tools):
            inventory.wear(survivor, slot)

    def roll(self) -> None:
        """Spend what is ticked and draw if need be. Sets `success` and `card`."""
        survivor = self.survivor
        short = self.tn - self.total()
        if self.challenge.helper:
            assists.pay(self.table)
        self.pay(survivor)
        self.card = cards.draw(self.table) if short > 0 else 0
        self.success = short <= 0 or cards.value(self.card) >= least_card(survivor, short)
        survivor.tell(events.CHECKED, self.success, self.card)


def least_card(survivor: Survivor, short: int) -> int:
    """Return the lowest value that makes up a shortfall. A 2 never does; an Ace always."""
    least = short - survivor.effects[effects.CHANCE_DRAW]
    return min(max(least, cards.LOWEST + 1), cards.ACE)


def is_weapon(item: int) -> bool:
    """Say whether an item is attacked with, rather than added to an attack as a tool."""
    mask = tables.ITEM_TAGS[item]
    return bool(mask & tags.WEAPONS) and not mask & tags.TOOL
