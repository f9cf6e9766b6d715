"""Which encounter comes next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.state import cards, tables, world
from core.survival.state.encounter_marks import DUE, FRESH, PROMISED, SEEN, note, standing
from core.survival.terms import balance, geometry, tags
from core.survival.terms import encounter_terms as terms

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign, Table


def on_the_road(game: Campaign) -> None:
    """Open an encounter on a tile just entered, unless the party has enough to deal with."""
    if game.actor.ap >= balance.ENCOUNTER_AP and not world.enemy(game, game.here):
        _meet(game, terms.ROAD)


def at_dawn(game: Campaign) -> None:
    """Bring an encounter to those who met none yesterday."""
    if game.party:
        _meet(game, terms.DAWN)


def read_out(table: Table) -> int:
    """Return the GM's next encounter: the rows in turn from a random one, so chains keep order."""
    count = len(tables.column("encounters.when")) - 1
    table.read_out = (table.read_out or cards.pick(table, count)) % count + 1
    table.read_page = 0
    return table.read_out


def _meet(game: Campaign, moment: int) -> None:
    # The tables are read here, because a board allows few nested calls.
    wants = tables.column("encounters.when")
    waiting = _waiting(game, tables.column("encounters.weight"), tables.column("encounters.day"))
    setting = _setting(game, moment, world.tags(game, game.here))
    lots = _lots(waiting, wants, setting) or _lots(waiting, wants, setting | terms.PREFERENCES)
    if lots:
        game.encounter = lots[cards.pick(game, len(lots))]
        note(game, game.encounter, SEEN)
        # One that comes a day late does not put off the next.
        game.encounter_day = max(game.encounter_day + balance.ENCOUNTER_DAYS, game.day - 1)


def _setting(game: Campaign, moment: int, around: int) -> int:
    if game.here >= geometry.FRACTURE:
        return terms.FRACTURE
    return (
        moment
        | (terms.BASE if world.at_base(game) else 0)
        | (terms.URBAN if around & tags.URBAN else 0)
        | (terms.WILD if around & tags.WILD else 0)
        | (terms.WOUNDED if game.actor.wounds else 0)
    )


def _waiting(game: Campaign, weights: bytes, days: bytes) -> list[tuple[int, int]]:
    """Return the rows yet to be met, each with its weight, or with 0 if it is due."""
    week, today = game.week & 0xFF, game.day
    shifted, game.encounter_week = game.encounter_week != week, week
    waiting = []
    for row in range(1, len(weights)):
        state = standing(game, row)
        if state == PROMISED and shifted:
            state = DUE
            note(game, row, DUE)
        if state == DUE or (state == FRESH and 0 < days[row] <= today):
            waiting.append((row, 0))
        elif state == FRESH and weights[row]:
            waiting.append((row, weights[row]))
    if not waiting:  # all have been seen, so the next moment starts over
        for row in range(1, len(weights)):
            if standing(game, row) == SEEN:
                note(game, row, FRESH)
    return waiting


def _lots(waiting: list[tuple[int, int]], wants: bytes, setting: int) -> list[int]:
    """Return the first row that suits and is due, or else each that suits, by its weight."""
    inside = setting & terms.FRACTURE
    lots: list[int] = []
    for row, weight in waiting:
        if not wants[row] & ~setting and wants[row] & terms.FRACTURE == inside:
            if not weight:
                return [row]
            lots += [row] * weight
    return lots
