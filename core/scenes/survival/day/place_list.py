"""The order of a place's rows, and where its cursor starts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import scenes
from core.scenes.survival.day import place_words
from core.scenes.survival.parts import hints
from core.scenes.survival.parts.row import BACK
from core.survival import goal
from core.survival.mechanics import foraging, holdings
from core.survival.state import upgrades, world
from core.survival.terms import actions, balance, changes, geometry, tile_marks

if TYPE_CHECKING:
    from core.scenes.survival.parts.move_list import CampaignPanel
    from core.scenes.survival.parts.row import Row
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast
    from core.survival.terms.actions import Move

_WELL_FED: Final = 3  # meals, with which the cursor passes over Food, unless for 1 Scrap


def moves(game: Campaign, offers: list[Move]) -> list[Move]:
    """Return the moves that get a row, with the week's goal first. The Rest is last."""
    first = [(actions.SCAN, 0)] if game.here >= geometry.FRACTURE else []
    if world.holds_prize(game, game.here):
        first = [(actions.KNOCK, 0)]
    if world.at_base(game) and game.parts == balance.PARTS:
        first.append((actions.FURNISH, upgrades.repeater()))
    cleared = world.marked(game, game.here, tile_marks.CLEARED)
    return first + [
        move for move in offers if move not in first and (cleared or move[0] != actions.FORAGE)
    ]


def effort(bare: Forecast, best: Forecast) -> tuple[int, bool]:
    """Return what an approach lacks, and whether it is Loud."""
    loud = bool(bare.failure and bare.failure.amount(changes.THREAT))
    return 1 if best.passed_by else bare.tn - bare.total, loud


def complete(panel: CampaignPanel, rows: list[Row], efforts: list[tuple[int, bool]]) -> None:
    """Put the approaches in order, and add the doors to other screens."""
    game = panel.game
    if efforts:
        first = [row.action for row in rows].index(actions.APPROACH)
        # The easier way in comes first, and of two alike the quiet one.
        if efforts[1] < efforts[0]:
            rows.insert(first, rows.pop(first + 1))
        rows.insert(first + 2, place_words.inside(game))
    rest = rows.pop()
    if world.at_base(game):
        rows += [panel.door("door.base", scenes.Base), panel.door("door.stash", scenes.Stash)]
    if lying := len(holdings.lying(game, game.here)):
        rows.append(panel.door("door.ground", scenes.Pack, str(lying)))
    rows += [panel.door("door.onward", BACK), rest, panel.door("door.pack", scenes.Pack)]
    rows.append(panel.door("door.look", scenes.Look))
    rows += [panel.door(*one) for one in panel.session.doors()]


def aim(panel: CampaignPanel) -> int:
    """Return where the cursor starts, if the place knows better than any list would."""
    game, rows, cursor = panel.game, panel.rows, panel.cursor
    survivor, row = game.actor, rows[cursor]
    is_door = not (row.action and isinstance(row.action, int))
    if _is_tired(game) and is_door and (row.action, 0) != panel.session.chosen:
        must_leave = survivor.ap >= balance.MOVE_AP and goal.must_shelter(game)
        return [one.action for one in rows].index(BACK if must_leave else actions.REST)
    prefers_scrap = (row.action, row.arg) == (actions.FORAGE, actions.FOR_SUPPLIES) and (
        rows[cursor + 1].action == actions.FORAGE
        and holdings.food(game, survivor) >= _WELL_FED * survivor.meal()
        and foraging.haul(game, game.here, actions.FOR_SCRAP) != 1
    )
    return cursor + prefers_scrap


def has_more(game: Campaign) -> bool:
    """Say whether there is a reason to stay, once the place is foraged."""
    founding = world.sheltered(game) and not game.has_base
    return bool(founding or _is_tired(game) or game.seats > 1 or holdings.lying(game, game.here))


def lesson(game: Campaign, row: Row) -> int:
    """Return the hint that suits the place and the cursor's row, or 0."""
    if row.action == actions.REST:
        return hints.REST
    if not world.marked(game, game.here, tile_marks.CLEARED):
        return hints.PLACE
    if not world.foraged(game, game.here, game.actor):
        return hints.FORAGE
    return hints.SHELTER * world.sheltered(game)


def _is_tired(game: Campaign) -> bool:
    """Say whether there are too few AP left to reach and clear another place."""
    return game.actor.ap < balance.EXPLORE_AP + balance.APPROACH_AP
