"""The moves of the week's chase: trying the Part's door, and setting a decoy for the hunter."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.state import hunter, world
from core.survival.terms import actions, balance, changes, events, geometry, refusals

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast, Outcome
    from core.survival.terms.actions import Move


def offers(game: Campaign) -> list[Move]:
    """Return those that make sense here."""
    here = game.here
    moves = [(actions.KNOCK, 0)] if world.holds_prize(game, here) else []
    can_lure = game.has_base and game.week > 1 and here < geometry.FRACTURE and here != game.base
    if can_lure and hunter.next_step(game) != hunter.GONE and not hunter.is_snared(game, here):
        moves.append((actions.DECOY, 0))
    return moves


def refusal(game: Campaign, action: int, arg: int) -> int:
    """Say why a move cannot be made, AP aside."""
    return refusals.NO_SCRAP if action == actions.DECOY and game.scrap < balance.DECOY_SCRAP else 0


def foresee(game: Campaign, forecast: Forecast) -> None:
    """Fill in when a decoy would be reached, and whether it would keep the Base safe."""
    if forecast.action == actions.DECOY:
        actor, here = game.actor, game.here
        forecast.price.note(actor, changes.LOSE_SCRAP, balance.DECOY_SCRAP)
        forecast.success.note(actor, changes.DECOY, hunter.nights_to(game, here, here))
        forecast.success.note(actor, changes.SPARED, not hunter.nights_to(game, game.base, here))


def play(game: Campaign, forecast: Forecast, outcome: Outcome) -> None:
    """Make a move."""
    if forecast.action == actions.KNOCK:
        game.encounter = game.door
    else:
        game.lure, game.decoyed = game.here + 1, True
        game.actor.tell(events.DECOYED)
