"""The Fracture's gateway, its Scan action and its Loot Cache."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import dealing, inventory, scanning
from core.survival.state import cards, columns
from core.survival.terms import actions, balance, events, refusals, structures

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast, Outcome


def refusal(game: Campaign, action: int, arg: int) -> int:
    """Say why a move cannot be made, AP aside."""
    if action == actions.SCAN:
        return 0 if scanning.hidden(game) else refusals.NOTHING_HIDDEN
    return refusals.GATE_USED if game.gate else 0


def foresee(game: Campaign, forecast: Forecast) -> None:
    """Neither move brings anything but face-down tiles, or their faces."""


def play(game: Campaign, forecast: Forecast, outcome: Outcome) -> None:
    """Scan, or open the gateway."""
    if forecast.action == actions.SCAN:
        scanning.scan(game)
        return
    dealing.deal_fracture(game)
    game.gate = structures.GATE_OPEN
    game.actor.tell(events.OPENED)


def answer(game: Campaign, arg: int) -> None:
    """Go on playing after the ending, with the Loot Cache."""
    game.victory_due = False
    suit = cards.suit(game.tile_cards[game.anchor])
    game.actor.tell(events.VICTORY)
    for _ in range(balance.CACHE_ITEMS):
        card = cards.draw(game)
        inventory.gain(game, game.actor, columns.ITEM_OF_CARD[card - cards.suit(card) + suit])
