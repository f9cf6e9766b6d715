"""Opens a check, foresees it, and makes it: the spending and the Chance Draw."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import assists, checks, inventory, suits
from core.survival.state import cards, columns
from core.survival.state.survivor import bits
from core.survival.terms import changes, effects, events, tags

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Challenge, Check
    from core.survival.state.campaign import Table
    from core.survival.state.forecast import Forecast
    from core.survival.state.survivor import Survivor


def begin(table: Table, challenge: Challenge) -> None:
    """Make a challenge the check that the game waits on."""
    table.check_action = challenge.action
    table.check_arg = challenge.arg
    table.check_seat = challenge.survivor.seat
    table.check_domain = challenge.domain
    table.check_triggers = challenge.mask & tags.TRIGGERS
    table.check_setting = challenge.mask // tags.BIO
    table.check_passable = challenge.passable
    table.groundwork = challenge.groundwork
    table.tn_parts[:] = bytes(challenge.tn_parts)


def affordable(check: Check) -> bool:
    """Say whether the survivor has, and may spend, all that is ticked."""
    chosen = [check.worth(slot) for slot in bits(check.cards)]
    on_offer = sum([1 << choice[0] for choice in check.tool_choices])
    within_limits = check.grit <= check.survivor.grit and len(chosen) <= check.card_limit
    return within_limits and all(chosen) and not check.tools & ~on_offer


def foresee(check: Check, forecast: Forecast) -> None:
    """Add a check to a forecast: what is ticked and, if it is the first, its odds."""
    survivor, spent, table = check.survivor, forecast.spent, check.table
    forecast.checks += 1
    mask = check.tags
    if check.grit or check.cards or check.tools:
        spent.note(survivor, changes.LOSE_FOCUS, len(bits(check.cards)))
        spent.note(survivor, changes.LOSE_GRIT, check.grit)
        for slot, _, passes in check.tool_choices:
            if check.tools >> slot & 1:
                item = survivor.pack.items[slot]
                spent.note(survivor, changes.WEAR)
                mask |= columns.ITEM_TAGS[item]
                if passes:
                    forecast.passed_by = item
    if forecast.checks > 1:
        return
    if check.challenge.helper:
        helper = table.survivors[table.helper - 1]
        assists.foresee(spent, helper, table.helper_grit, table.helper_cards)
    forecast.domain, forecast.tn, forecast.total = check.domain, check.tn, check.total()
    forecast.spend = check.spend()
    # Each attribute that is set takes a board time and room, so the usual is left unsaid.
    if luck := survivor.effects[effects.CHANCE_DRAW]:
        forecast.luck = luck
    if mask & tags.LOUD:
        forecast.loud = True
    for _, _, passes in check.tool_choices:
        if passes:
            forecast.has_key = True
    wins = check.winners(check.tn - forecast.total)
    if wins < table.cards_left:
        forecast.risk(wins, table.cards_left)
    if check.cards or survivor.effects[effects.DRAW_PAYS]:
        suits.foresee(check, forecast)


def pay(check: Check, survivor: Survivor) -> None:
    """Take what is ticked from a survivor."""
    survivor.grit -= check.grit
    for slot in bits(check.cards):
        survivor.hand[slot] = 0
    for slot in bits(check.tools):
        inventory.wear(survivor, slot)


def roll(check: Check) -> tuple[bool, int]:
    """Spend what is ticked and draw if need be. Return the success, and any card."""
    survivor = check.survivor
    short = check.tn - check.total()
    if check.challenge.helper:
        assists.pay(check.table)
    pay(check, survivor)
    card = cards.draw(check.table) if short > 0 else 0
    success = short <= 0 or cards.value(card) >= checks.least_card(survivor, short)
    survivor.tell(events.CHECKED, success, card)
    return success, card
