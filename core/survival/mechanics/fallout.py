"""Makes the changes that a forecast listed. Those peculiar to a fight are in `moves.bout`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import fortunes, holdings, inventory, wounds
from core.survival.state import cards
from core.survival.terms import changes, events, sizes, tile_marks

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Outcome
    from core.survival.state.survivor import Survivor


def apply(game: Campaign, outcome: Outcome) -> None:
    """Make an outcome's own changes."""
    for kind, number, seat in outcome.changes:
        make(game, game.survivors[seat], kind, number, outcome.cause)


def make(game: Campaign, survivor: Survivor, kind: int, number: int, cause: int) -> None:
    """Make one change."""
    if kind in (changes.AP, changes.LOSE_AP):
        gained = number if kind == changes.AP else -number
        survivor.ap = min(survivor.ap + gained, sizes.BYTE_LIMIT)
    elif kind in (changes.WOUND, changes.SURE_WOUND):
        wounds.deal(survivor, number, cause)
    elif kind == changes.GRIT:
        survivor.regain(number)
    elif kind == changes.LOSE_GRIT:
        survivor.grit = max(0, survivor.grit - number)
    elif kind == changes.STATUS:
        survivor.afflict(number)
    elif kind == changes.FOOD:
        inventory.supply(game, survivor, number)
    elif kind == changes.LOSE_FOOD:
        inventory.consume(holdings.reach(game, survivor), number)
    elif kind == changes.SCRAP:
        inventory.salvage(game, survivor, number)
    elif kind == changes.CLEAR:
        game.tile_marks[game.here] |= tile_marks.CLEARED
        survivor.tell(events.CLEARED)
    elif kind == changes.FOCUS:
        cards.draw_focus(game, survivor, number)
    elif kind not in (changes.SCAR_ON_TWO, changes.COLLAPSE):  # `rules` and the AP see to those
        fortunes.make(game, survivor, kind, number)
