"""Which encounter comes next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.state import cards, tables, world
from core.survival.state.encounter_marks import DUE, FRESH, PROMISED, SEEN, STALE, note, standing
from core.survival.terms import balance, geometry, tags
from core.survival.terms import encounter_terms as terms

if TYPE_CHECKING:
    from typing import TypeAlias

    from core.survival.state.campaign import Campaign, Table

    Lots: TypeAlias = list[tuple[int, int]]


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
    unmet, stale = _waiting(game, wants, tables.column("encounters.weight"))
    setting = _setting(game, moment, world.tags(game, game.here))
    lots: list[int] = []
    for waiting in unmet, stale:
        for allowed in setting, setting | terms.PREFERENCES:
            lots = lots or _lots(waiting, wants, allowed)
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


def _waiting(game: Campaign, wants: bytes, weights: bytes) -> tuple[Lots, Lots]:
    """Return the rows never met, and those met only in earlier campaigns.

    Each comes with its weight, or with 0 if it is due.
    """
    week = game.week & 0xFF
    shifted, game.encounter_week = game.encounter_week != week, week
    opener = tables.column("stories.opens")[game.story] * (game.day >= balance.STORY_DAY)
    unmet, stale, seen = [], [], []
    for row in range(1, len(weights)):
        state, weight = standing(game, row), weights[row]
        if state == PROMISED and shifted and not weight:
            state = DUE
            note(game, row, DUE)
        if wants[row] & terms.PRIZE:
            continue
        if state == DUE or (state == FRESH and (weight or row == opener)):
            unmet.append((row, weight))
        elif state == STALE and weight:
            stale.append((row, weight))
        elif state == SEEN:
            seen.append(row)
    for row in () if unmet or stale else seen:  # so the next moment starts over
        note(game, row, FRESH)
    return unmet, stale


def _lots(waiting: Lots, wants: bytes, setting: int) -> list[int]:
    """Return the first row that suits and is due, or else each that suits, by its weight."""
    inside = setting & terms.FRACTURE
    lots: list[int] = []
    for row, weight in waiting:
        if not wants[row] & ~setting and wants[row] & terms.FRACTURE == inside:
            if not weight:
                return [row]
            lots += [row] * weight
    return lots
