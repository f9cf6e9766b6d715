"""The Guardian's three forms. Each tests one thing that the campaign has built."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import holdings
from core.survival.state.survivor import bits
from core.survival.terms import events, ranks, tags
from core.survival.terms.fight_balance import AID, MOST_AID, SECOND_FORM, THIRD_FORM

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.survivor import Survivor


def form(game: Campaign) -> int:
    """Return 0, 1 or 2, by the Resolve that is left."""
    return (game.resolve <= SECOND_FORM) + (game.resolve <= THIRD_FORM)


def bounds(game: Campaign) -> tuple[int, int]:
    """Return the Resolve at which this form begins and ends. No hit or mending passes either."""
    edges = game.full_resolve, SECOND_FORM, THIRD_FORM, 0
    at = form(game)
    return edges[at], edges[at + 1]


def is_closed(game: Campaign) -> bool:
    """Say whether the enemy is a Guardian, and not OPEN. An attack then only grazes it."""
    return game.rank() == ranks.GUARDIAN and not game.opening


def aid(game: Campaign, survivor: Survivor, which: int) -> int:
    """Return what comes off every TN against a form: for gear, for the body, for the Base."""
    built = (
        AID * len(holdings.tagged(survivor.pack, tags.TRIGGERS | tags.SYNERGIES | tags.ARMOR)),
        len(bits(survivor.knacks)) + AID * len(bits(survivor.augments)),
        AID * len(bits(game.upgrades)),
    )
    return min(built[which], MOST_AID)


def change_form(game: Campaign, survivor: Survivor) -> None:
    """Throw everyone back, and begin the count again."""
    game.tempo = game.bar = game.opening = 0
    for one in game.party:
        one.engaged = False
    survivor.tell(events.CHANGED_FORM, form(game))
