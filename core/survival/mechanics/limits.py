"""How far a change would take hold, given those that come before it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import holdings, scanning
from core.survival.state import world
from core.survival.terms import amenities, balance, changes, effects, sizes, tags

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Outcome
    from core.survival.state.survivor import Survivor


def note(game: Campaign, outcome: Outcome, survivor: Survivor, kind: int, number: int) -> None:
    """Add as much of a change as would take hold, which may be none."""
    seat, most = survivor.seat, number
    if kind == changes.LOSE_FOOD:
        most = holdings.food(game, survivor) + outcome.amount(changes.FOOD) - outcome.amount(kind)
    elif kind == changes.LOSE_SCRAP:
        most = game.scrap + outcome.amount(changes.SCRAP) - outcome.amount(kind)
    elif kind == changes.LOSE_AP:
        most = outcome.ap(survivor)
    elif kind == changes.LOSE_GRIT:
        most = grit(outcome, survivor)
    elif kind == changes.GRIT:
        status = _status(outcome, survivor)
        barred = status & (tags.STARVING | tags.INFECTED)
        most = 0 if barred else survivor.max_grit(status) - grit(outcome, survivor)
    elif kind == changes.FOCUS:
        most = sizes.HAND_SIZE - outcome.cards(survivor)
    elif kind == changes.HEAL:
        most = 0 if _status(outcome, survivor) & tags.INFECTED else survivor.wounds
        most -= outcome.amount(kind, seat)
    elif _is_moot(game, survivor, kind, number):
        most = 0
        if kind in (changes.AUGMENT, changes.KNACK, changes.PART):  # or a risk would be for nothing
            outcome.note(survivor, changes.LOOT)
    outcome.note(survivor, kind, min(number, most))


def grit(outcome: Outcome, survivor: Survivor) -> int:
    """Return the Grit that a survivor would have left. A new status caps it before any is lost."""
    capped = max(0, survivor.grit - survivor.max_grit(_status(outcome, survivor)))
    return max(0, outcome.grit(survivor) - capped)


def _status(outcome: Outcome, survivor: Survivor) -> int:
    kept = tags.STARVING if outcome.amount(changes.CURE, survivor.seat) else -1
    return survivor.status & kept | outcome.amount(changes.STATUS, survivor.seat)


def _is_moot(game: Campaign, survivor: Survivor, kind: int, number: int) -> object:
    if kind == changes.CURE:
        return not survivor.status & ~tags.STARVING
    if kind == changes.MEND:
        return not holdings.most_worn(survivor.pack)[0]
    if kind in (changes.PART, changes.PRIZE):
        return game.parts == balance.PARTS or world.has(game, amenities.GATEWAY)
    if kind == changes.MAP:
        return not scanning.face_down(game)
    return (
        (kind == changes.STATUS and not survivor.is_prone(number))
        or (kind == changes.AUGMENT and (survivor.augments >> number & 1 or survivor.is_remade()))
        or (kind == changes.KNACK and survivor.knacks >> number & 1)
        or (kind == changes.DOMAIN and survivor.domains[number - 1] >= balance.MAX_DOMAIN)
        or (kind == changes.SCAR and survivor.effects[effects.NO_SCARS])
    )
