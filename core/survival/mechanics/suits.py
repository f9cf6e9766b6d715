"""What a Focus card earns in a check of its own suit, if that check passes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.state import cards
from core.survival.state.forecast import Outcome
from core.survival.state.survivor import bits
from core.survival.terms import actions, balance, changes, domains, effects, events, sizes, tags

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Check
    from core.survival.state.campaign import Table
    from core.survival.state.forecast import Forecast
    from core.survival.state.survivor import Survivor


def matches(survivor: Survivor, card: int, action: int, domain: int) -> bool:
    """Say whether a card would earn anything. None does in a project, and a spade needs a blow."""
    if action // actions.GROUP_SIZE == actions.PROJECTS or not card:
        return False
    if domain == domains.COMBAT and action not in (actions.ATTACK, actions.CALLED):
        return False
    blind = bool(survivor.effects[effects.COLOURS])  # suits of a colour differ in their last bit
    return cards.suit(card) >> blind == domain >> blind


def reward(survivor: Survivor, domain: int) -> int:
    """Return what one match gives: Resolve, AP, Grit or cards."""
    damage = balance.SPADE_DAMAGE + survivor.effects[effects.SPADE_DAMAGE]
    return (damage, balance.CLUB_AP, balance.HEART_GRIT, 1)[domain]


def foresee(check: Check, forecast: Forecast) -> None:
    """Add what the ticked cards earn, and what a lucky draw does."""
    survivor, domain = check.survivor, check.domain
    if check.action // actions.GROUP_SIZE == actions.PROJECTS:
        return
    count = hearts = 0
    for slot in bits(check.cards):
        count += matches(survivor, survivor.hand[slot], check.action, domain)
        hearts += cards.suit(survivor.hand[slot]) == domains.RESILIENCE
    amount = count * reward(survivor, domain)
    dealt = survivor.effects[effects.DRAW_PAYS] * (not forecast.is_sure())
    heals = min(hearts * survivor.effects[effects.HEART_HEALS], survivor.wounds)
    if not (amount or dealt or heals):
        return
    forecast.earned = forecast.success.before = earned = Outcome(forecast.price)
    if domain == domains.COMBAT:
        forecast.extra_damage = amount
    elif domain == domains.FINESSE:
        earned.note(survivor, changes.AP, amount)
    elif domain == domains.KNOWLEDGE:
        dealt += amount
    elif not survivor.status & (tags.STARVING | tags.INFECTED):
        lacking = survivor.max_grit() - earned.grit(survivor)
        earned.note(survivor, changes.GRIT, min(amount, lacking))
    if not survivor.status & tags.INFECTED:
        earned.note(survivor, changes.HEAL, heals)
    room = sizes.HAND_SIZE - survivor.focus_held() + len(bits(check.cards))
    earned.note(survivor, changes.FOCUS, min(dealt, room))


def pay_out(table: Table, earned: Outcome) -> None:
    """Give the actor what was earned."""
    survivor = table.actor
    for kind, number, _ in earned.changes:
        survivor.tell(events.NOTED, kind, number)
        if kind == changes.AP:
            survivor.ap = min(survivor.ap + number, sizes.BYTE_LIMIT)
        elif kind == changes.GRIT:
            survivor.regain(number)
        elif kind == changes.HEAL:
            survivor.wounds -= number
        else:
            cards.draw_focus(table, survivor, number)
