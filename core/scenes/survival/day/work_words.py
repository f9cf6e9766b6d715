"""Puts a project into words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.scenes.survival.parts import phrases
from core.survival.moves import projects
from core.survival.state import columns, tables
from core.survival.terms import actions, changes

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast


def materials(forecast: Forecast) -> str:
    """Return what is still to be paid, or nothing."""
    scrap, food = (
        forecast.price.amount(changes.LOSE_SCRAP),
        forecast.price.amount(changes.LOSE_FOOD),
    )
    if forecast.action == actions.RESEARCH:
        return tables.name(tables.ITEMS, columns.AUGMENT_ITEM[forecast.arg])
    if parts := forecast.price.amount(changes.LOSE_PARTS):
        return f"{parts} Parts"
    return f"{scrap} Scrap" if scrap else f"{food} Food" if food else ""


def describe(game: Campaign, forecast: Forecast, room: int) -> tuple[str, str]:
    """Return a project's label, in `room` pixels, and the work that is left or that A would do."""
    action, arg = forecast.action, forecast.arg
    if action == actions.FURNISH:
        ap = forecast.price.amount(changes.LOSE_AP)
        return tables.name(tables.UPGRADES, arg), phrases.say("base.furnish").format(ap)
    price = materials(forecast)
    if action == actions.BREW:
        label = phrases.say("base.brew")
    else:
        label = tables.name(tables.AUGMENTS, arg)
    if action == actions.RESEARCH:
        label, note = phrases.say("base.study").format(label, price).split("|")
        return label, note
    if action == actions.CRAFT:
        label = phrases.say("base.fit").format(label)
    done, needed, tn, _ = projects.terms(game, action, arg)
    note = phrases.counted("base.checks", needed - done).format(needed - done, tn)
    if forecast.checks and not forecast.opens:
        ap = forecast.price.amount(changes.LOSE_AP)
        note = phrases.say("base.at_once").format(forecast.checks, needed - done, ap)
    if price:
        return label, price + ", " + note
    return phrases.fit(room, f"{label} {done}/{needed}", label), note
