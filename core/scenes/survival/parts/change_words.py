"""Puts the changes of a price or an outcome into words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets
from core.gfx import font
from core.gfx.canvas import WIDTH
from core.scenes.survival.parts import captions, phrases
from core.survival.state import tables
from core.survival.state.survivor import bits
from core.survival.terms import changes, domains

if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.survival.state.forecast import Forecast, Outcome


_TABLES = {
    changes.ITEM: tables.ITEMS,
    changes.AUGMENT: tables.AUGMENTS,
    changes.KNACK: tables.KNACKS,
}


def change(kind: int, number: int) -> str:
    """Return `2 Wounds`, or nothing for a kind that goes without saying."""
    name = ""
    if kind == changes.STATUS:
        name = tables.name(tables.STATUSES, bits(number)[0])
    elif kind == changes.SCAR:
        name = captions.SUITS[number - 1]
    elif kind == changes.DOMAIN:
        name = tables.name(tables.DOMAINS, number - 1)
    elif kind == changes.FIGHT:
        name = tables.name(tables.ENEMIES, number)
    elif kind in _TABLES:
        name = tables.name(_TABLES[kind], number)
    return phrases.counted("change", number, kind).format(number, name)


def listed(listing: Sequence[tuple[int, ...]], seat: int = -1) -> str:
    """Return changes, each a kind and a number, with commas between. A `seat` picks its own."""
    text = ""
    for one in listing:
        if (seat < 0 or one[2] == seat) and (words := change(one[0], one[1])):
            text += ", " + words if text and one[0] != changes.LATER else words
    return text


def result(outcome: Outcome) -> str:
    """Return what an outcome brings, even if that is nothing."""
    text = listed(outcome.changes)
    return text if text.strip(".") else phrases.say("forecast.nothing") + text


def gift(outcome: Outcome) -> str:
    """Return the name and use of the first Knack, augment or item that it brings, in lines."""
    for kind, row, _ in outcome.changes:
        if kind in _TABLES:
            about = font.wrap(tables.about(_TABLES[kind], row), WIDTH)
            return "\n".join([tables.name(_TABLES[kind], row) + ":"] + about)
    return ""


def spending(forecast: Forecast, seat: int, between: str = ", ") -> str:
    """Return what a check takes from a seat, its AP aside."""
    amount = forecast.price.amount
    spent = (
        (amount(changes.LOSE_FOCUS, seat), " Focus"),
        (amount(changes.LOSE_GRIT, seat), " Grit"),
        (amount(changes.WEAR, seat), " Tool"),
    )
    return between.join([str(count) + name for count, name in spent if count])


def earnings(forecast: Forecast) -> str:
    """Return what the cards bring if the check passes, or nothing."""
    if forecast.extra_damage:
        return phrases.say("match", domains.COMBAT).format(forecast.extra_damage)
    return listed(forecast.earned.changes) if forecast.earned else ""


def prospects(forecast: Forecast) -> str:
    """Return what an encounter's option gives, and what it does instead if it fails."""
    success = result(forecast.success)
    if not forecast.failure:
        return success
    either = assets.text("encounter.either")
    return either.format(success.rstrip("."), result(forecast.failure).rstrip("."))
