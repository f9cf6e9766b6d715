"""What a move on the day of the Shift would throw away."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import ap_costs, routes
from core.survival.state import world
from core.survival.terms import actions, balance, cautions, changes, effects, geometry, tags

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast, Outcome


def caution(game: Campaign, forecast: Forecast) -> int:
    """Return the caution that the coming Shift calls for, or 0."""
    action, here = forecast.action, game.here
    if action == actions.OPEN_GATE:
        return cautions.LATE_GATE
    is_free = not (forecast.failure or forecast.success.amount(changes.LOSE_AP))
    if is_free or all(survivor.effects[effects.STORM_PROOF] for survivor in game.party):
        return 0
    if action == actions.CROSS and forecast.arg == geometry.FRACTURE:
        return cautions.STORM
    steps = routes.to_shelter(game, here)
    if not _can_walk(game, None, steps):
        return 0  # too late already: the Rest will say so
    if action in (actions.GO, actions.CROSS):
        steps = routes.to_shelter(game, forecast.arg)
    for outcome in forecast.outcomes():
        wins_shelter = outcome.amount(changes.CLEAR) and world.tags(game, here) & tags.SHELTER
        if not (wins_shelter or _can_walk(game, outcome, steps)):
            return cautions.STRANDED
    return 0


def _can_walk(game: Campaign, outcome: Outcome | None, steps: int) -> bool:
    for survivor in game.party:
        left = outcome.ap(survivor) if outcome else survivor.ap
        if left < steps * ap_costs.wearily(survivor, balance.MOVE_AP):
            return False
    return steps >= 0
