"""What only a party does: passing the turn, trading and assisting. Solo play never loads this."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival.mechanics import ap_costs, assists
from core.survival.moves import move_items
from core.survival.state import cards
from core.survival.state.survivor import bits
from core.survival.terms import actions, balance, events, phases, refusals, sizes

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign, Table
    from core.survival.state.forecast import Forecast, Outcome
    from core.survival.state.survivor import Survivor
    from core.survival.terms.actions import Move

_SEATS: Final = sizes.MOST_SEATS + 1
_HANDS: Final = 1 << sizes.HAND_SIZE


def gift(seat: int, slot: int) -> int:
    """Return the argument of GIVE: the item in the actor's `slot` goes to `seat`."""
    return slot * _SEATS + seat


def pledge(seat: int, grit: int, focus: int) -> int:
    """Return the argument of ASSIST: either Grit, or Focus as a bit for each hand slot."""
    return (grit * _HANDS + focus) * _SEATS + seat + 1


def offers(game: Campaign) -> list[Move]:
    """Return the turns and gifts on offer, refused ones included."""
    others = [survivor.seat for survivor in game.party if survivor is not game.actor]
    moves = [(actions.SWITCH, seat) for seat in others]
    if game.phase == phases.MAP:
        for slot in game.actor.pack.filled():
            moves += [(actions.GIVE, gift(seat, slot)) for seat in others]
    return moves


def refusal(game: Campaign, action: int, arg: int) -> int:
    """Say why a move cannot be made."""
    if action == actions.ASSIST:
        return assist_refusal(game, arg)
    taker = game.survivors[arg % _SEATS]
    if not taker.name:
        return refusals.NOT_NOW
    if action == actions.SWITCH:
        return refusals.NO_AP if taker.collapsed else 0
    has_room = move_items.fits(game.actor.pack.items[arg // _SEATS], taker.pack, taker.room())
    return 0 if has_room else refusals.PACK_FULL


def foresee(game: Campaign, forecast: Forecast) -> None:
    """Fill in what a pledge will cost its helper, once the check is made."""
    if forecast.action == actions.ASSIST:
        foresee_assist(game, forecast)
        if game.foes:
            forecast.success.note_collapses(game.party)


def foresee_assist(table: Table, forecast: Forecast) -> None:
    """The same, where there may be no campaign."""
    forecast.opens = True
    if forecast.arg:
        seat, grit, focus = _unpack(forecast.arg)
        assists.foresee(forecast.spent, table.survivors[seat], grit, focus)


def play(game: Campaign, forecast: Forecast, outcome: Outcome) -> None:
    """Make a move. Taking the turn wakes a survivor who had lain down."""
    action, arg = forecast.action, forecast.arg
    if action == actions.ASSIST:
        assist(game, arg)
        return
    slot, seat = divmod(arg, _SEATS)
    taker = game.survivors[seat]
    if action == actions.SWITCH:
        game.turn = seat
        taker.resting = False
        return
    game.actor.tell(events.GAVE, game.actor.pack.items[slot], seat)
    move_items.move(game.actor.pack, slot, taker.pack, taker.room())


def help_refusal(helper: Survivor) -> int:
    """Say why a survivor can make no pledge at all. At the GM table, the dead keep their seats."""
    if helper.ap < ap_costs.wearily(helper, balance.ASSIST_AP):
        return refusals.NO_AP
    able = helper.health() > 0 and (helper.grit or any(helper.hand))
    return 0 if able else refusals.OVERSPENT


def assist_refusal(table: Table, pledged: int) -> int:
    """Say why a pledge cannot be made to the open check."""
    if not pledged:
        return 0
    seat, grit, focus = _unpack(pledged)
    helper = table.survivors[seat]
    if seat == table.check_seat or not helper.name:
        return refusals.NOT_NOW
    if help_refusal(helper) == refusals.NO_AP:
        return refusals.NO_AP
    if bool(grit) == bool(focus):
        return refusals.EITHER_OR
    chosen = [helper.hand[slot] for slot in bits(focus)]
    too_many = len(chosen) > helper.card_limit(table.check_domain)
    return refusals.OVERSPENT if too_many or grit > helper.grit or not all(chosen) else 0


def assist(table: Table, pledged: int) -> None:
    """Note a pledge, in place of any other: a check takes one assist. It is paid with the check."""
    seat, grit, focus = _unpack(pledged)
    helper = table.survivors[seat]
    table.helper = seat + 1
    table.helper_grit = grit
    table.helper_cards = focus
    table.helper_bonus = grit + sum(
        [cards.worth(helper, helper.hand[slot]) for slot in bits(focus)]
    )


def _unpack(pledged: int) -> tuple[int, int, int]:
    help_given, helper = divmod(pledged, _SEATS)
    return helper - 1, help_given // _HANDS, help_given % _HANDS
