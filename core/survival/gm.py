"""The GM table: the device keeps the deck, the checks and the sheets, and the GM is the world.

It works on `Table(save.table)`. The phase is NONE before `begin`, CREATE while a survivor has a
Domain point to place, CHECK while one is open, and otherwise MAP. A check is shown and ticked
through `checks.Check`, as in a campaign, and helped through `party.assist`. Nothing follows from
its result: the GM sets the sheets by hand.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival.calendar import creation, night
from core.survival.mechanics import attempts, checks, encounter_deck, suits
from core.survival.moves import move_items, party
from core.survival.state import cards, columns
from core.survival.state.forecast import Forecast
from core.survival.terms import actions, balance, check_parts, phases, sizes, tags

if TYPE_CHECKING:
    from core.survival.state.campaign import Table
    from core.survival.state.survivor import Event, Survivor

MOST_TN: Final = 40
MOST_AP: Final = 99
MOST_SCARS: Final = 9

# What `table.outcome` says of the last thing done. `table.drawn` is its card, or 0.
NOTHING: Final = 0
FAILED: Final = 1
PASSED: Final = 2
FLIPPED: Final = 3


def begin(table: Table, entropy: bytes, seats: int) -> None:
    """Replace whatever was saved with new survivors."""
    creation.set_table(table, entropy, seats)


def replace(table: Table, seat: int) -> None:
    """Put a new survivor in a seat. The seat after the last is added to the table."""
    table.seats = min(max(table.seats, seat + 1), sizes.MOST_SEATS)
    table.refresh()
    creation.arrive(table, table.survivors[seat])
    table.outcome = table.drawn = 0
    _settle(table)


def pick_domain(table: Table, domain: int) -> None:
    """Place the actor's extra Domain point."""
    creation.answer(table, domain)
    _settle(table)


def call(table: Table, seat: int, domain: int, tn: int, mask: int = 0) -> None:
    """Open a check. `mask` holds any tags that the GM says it matches."""
    table.outcome = table.drawn = 0
    table.ask(phases.CHECK, table.survivors[seat])
    parts = [_clamp(tn, 1, MOST_TN)] + [0] * (check_parts.TN_PARTS - 1)
    attempts.begin(table, checks.Challenge(table.actor, actions.CALLED, 0, domain, mask, parts))


def forecast(table: Table, action: int, arg: int = 0) -> Forecast:
    """Return the price and odds of a move. What follows from it is for the GM to say."""
    result = Forecast(action, arg)
    if action == actions.ASSIST:
        result.refusal = party.assist_refusal(table, arg)
        party.foresee_assist(table, result)
    return result


def forecast_check(check: checks.Check) -> Forecast:
    """The same for the open check, as it is ticked."""
    result = Forecast(check.action, check.arg)
    attempts.foresee(check, result)
    return result


def resolve(table: Table, spend: int) -> list[Event]:
    """Spend what was ticked, draw if need be, and return what happened."""
    check = checks.Check(table, spend)
    if not (check.action and attempts.affordable(check)):
        raise ValueError(spend)
    table.told()
    earned = forecast_check(check).earned
    success, card = attempts.roll(check)
    if success and earned:
        suits.pay_out(table, earned)
    table.outcome = PASSED if success else FAILED
    table.drawn = card
    cancel(table)
    return table.told()


def cancel(table: Table) -> None:
    """Close the check."""
    table.close_check()
    _settle(table)


def new_day(table: Table) -> None:
    """Give everyone their AP, new Focus, and the Grit that their statuses allow."""
    for survivor in table.party:
        night.recover(survivor)
    night.wake(table)
    table.outcome = table.drawn = 0


def flip(table: Table) -> int:
    """Draw a card for the GM, to name Loot or an enemy."""
    table.outcome = FLIPPED
    table.drawn = cards.draw(table)
    return table.drawn


def read_on(table: Table, is_next: bool) -> None:
    """Take up the encounter that was last read, or the next one."""
    if is_next:
        encounter_deck.read_out(table)
    table.reading = True


def keep_place(table: Table, page: int, reading: bool) -> None:
    """Note the page of the encounter to come back to, and whether it is still on show."""
    table.read_page, table.reading = page, reading


def set_ap(survivor: Survivor, ap: int) -> None:
    """Set AP. Like each setter here, it keeps to what a sheet can hold."""
    survivor.ap = _clamp(ap, 0, MOST_AP)


def set_grit(survivor: Survivor, grit: int) -> None:
    """Set Grit."""
    survivor.grit = _clamp(grit, 0, survivor.max_grit())


def set_wounds(survivor: Survivor, wounds: int) -> None:
    """Set Wounds. Each needs a free slot, so an item may have to be taken first."""
    survivor.wounds = _clamp(wounds, 0, survivor.wounds + survivor.room())


def is_dead(survivor: Survivor) -> bool:
    """Say whether Wounds fill every slot."""
    return survivor.health() <= 0


def set_domain(survivor: Survivor, domain: int, score: int) -> None:
    """Set a Domain, unless that would leave too few slots."""
    before = survivor.domains[domain]
    survivor.domains[domain] = _clamp(score, 1, balance.MAX_DOMAIN)
    if survivor.room() < 0:
        survivor.domains[domain] = before
    set_grit(survivor, survivor.grit)


def set_scars(survivor: Survivor, domain: int, scars: int) -> None:
    """Set the Scars on a Domain."""
    survivor.scars[domain] = _clamp(scars, 0, MOST_SCARS)


def toggle_status(survivor: Survivor, status: int) -> None:
    """Add a status, or take it away."""
    survivor.status ^= status
    set_grit(survivor, survivor.grit)


def toggle_knack(table: Table, survivor: Survivor, knack: int) -> None:
    """Give a Knack or take it away, unless that would leave too few slots."""
    for _ in range(2):
        survivor.knacks ^= 1 << knack
        survivor.refresh(table)
        if survivor.room() >= 0:
            break
    set_grit(survivor, survivor.grit)


def give(survivor: Survivor, item: int) -> bool:
    """Add a new item, or a stack of Supplies, and say whether there was a slot for it."""
    return survivor.room() > 0 and not survivor.pack.add(item, columns.ITEM_USES[item], 1)


def take(survivor: Survivor, slot: int) -> None:
    """Take an item out of the game."""
    survivor.pack.remove(slot)


def hand_over(giver: Survivor, slot: int, taker: Survivor) -> bool:
    """Move an item to another pack, and say whether there was room."""
    fits = move_items.fits(giver.pack.items[slot], taker.pack, taker.room())
    if fits:
        move_items.move(giver.pack, slot, taker.pack, taker.room())
    return fits


def set_uses(survivor: Survivor, slot: int, uses: int) -> None:
    """Set an item's Durability."""
    item = survivor.pack.items[slot]
    survivor.pack.uses[slot] = _clamp(uses, 0, columns.ITEM_USES[item])
    if columns.ITEM_TAGS[item] & tags.CONSUMABLE and uses < 1:
        survivor.pack.remove(slot)


def _clamp(number: int, least: int, most: int) -> int:
    return max(least, min(number, most))


def _settle(table: Table) -> None:
    new = [survivor for survivor in table.party if survivor.point_due]
    table.ask(phases.CREATE if new else phases.MAP, new[0] if new else table.actor)
