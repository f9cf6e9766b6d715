"""The words of a place and of its moves, from their forecasts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.gfx import font
from core.gfx.canvas import WIDTH
from core.scenes.survival.parts import captions, phrases, situation, widgets
from core.scenes.survival.parts.row import Row
from core.survival.mechanics import foraging, holdings
from core.survival.moves import projects
from core.survival.state import columns, tables, world
from core.survival.state.survivor import bits
from core.survival.terms import actions, balance, cautions, changes, geometry, refusals

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast

# Of their words, in screens.toml.
_NAMES = {
    actions.REST: "rest",
    actions.HEAL: "heal",
    actions.CURE: "cure",
    actions.BUILD: "found",
    actions.SCAN: "scan",
    actions.OPEN_GATE: "open_gate",
    actions.JACK_IN: "jack_in",
    actions.KNOCK: "knock",
    actions.FURNISH: "repeater",
}


def heading(game: Campaign) -> tuple[str, bytes]:
    """Return the place's title and picture."""
    name, picture = captions.place(game, game.here)
    if world.place(game, game.here):
        name += " " + captions.face(world.card(game, game.here))
    return name, widgets.picture(picture)


def about(game: Campaign) -> str:
    """Return what the place is like."""
    if world.at_base(game):
        return phrases.say("home.base")
    return tables.about(tables.PLACES, world.place(game, game.here))


def tags(game: Campaign) -> list[str]:
    """Return the line of its tags, if it has any."""
    mask = world.tags(game, game.here)
    return [captions.tag_line(mask)] if mask else []


def inside(game: Campaign) -> Row:
    """Return the locked row that says what an uncleared place holds."""
    item = tables.name(tables.ITEMS, foraging.haul(game, game.here, actions.FOR_LOOT))
    notes = phrases.say("door.inside", game.here >= geometry.FRACTURE).format(item).split("|")
    row = Row(", ".join(situation.finds(game, game.here)), "", actions.FORAGE)
    row.refuse(refusals.NOT_CLEARED)
    row.note = phrases.fit(WIDTH - 1, *notes)
    return row


def gear(game: Campaign) -> str:
    """Return what the place's gear is."""
    item = foraging.haul(game, game.here, actions.FOR_LOOT)
    about = tables.about(tables.ITEMS, item)
    short = font.width(about) <= WIDTH
    return about + "\n" + captions.tag_line(columns.ITEM_TAGS[item]) if short else about


def move(game: Campaign, forecast: Forecast) -> list[str]:
    """Return the label and note of any move but an approach."""
    action, arg, gains = forecast.action, forecast.arg, forecast.success.amount
    name, detail, more = _NAMES.get(action, ""), "", 0
    if action == actions.FORAGE:
        name, detail, more = _find(game, forecast)
    elif action == actions.CURE:
        detail = tables.name(tables.STATUSES, bits(arg)[0])
    elif action == actions.CROSS:
        name = "go_home" if arg < geometry.FRACTURE else "enter"
        more = holdings.food(game, game.actor)
    elif action == actions.DECOY:
        more = gains(changes.DECOY)
        name = "decoy_spares" if gains(changes.SPARED) else "decoy"
        detail = str(balance.DECOY_SCRAP)
    elif action == actions.OPEN_GATE:
        more = balance.WEEK - game.weekday
    elif action == actions.BUILD:
        done, more, _, _ = projects.terms(game, action, arg)
        detail = str(done)
    elif action == actions.REST:
        detail, more = str(game.actor.meal()), holdings.food(game, game.actor)
        if more < game.actor.meal() and cautions.STARVE not in forecast.cautions:
            name = "rest_on_harvest"
    return phrases.say("act." + name).format(detail, more).split("|")


def approach(game: Campaign, bare: Forecast, best: Forecast) -> tuple[str, str]:
    """Return an approach's label and note. `best` is its forecast with the most spent."""
    label = phrases.say("approach", world.approach(game, bare.arg)[0])
    if best.passed_by:
        return label, phrases.say("check.opens").format(tables.name(tables.ITEMS, best.passed_by))
    loud = bool(bare.failure and bare.failure.amount(changes.THREAT))
    odds = phrases.say("check.odds", loud)
    return label, odds.format(captions.SUITS[bare.domain], bare.total, bare.tn)


def _find(game: Campaign, forecast: Forecast) -> tuple[str, str, int]:
    """Return the name of a forage's words, and what fills their blanks."""
    gains = forecast.success.amount
    food = gains(changes.FOOD)
    if item := gains(changes.ITEM):
        return "take_all" if food else "take_gear", tables.name(tables.ITEMS, item), food
    if scrap := gains(changes.SCRAP):
        return "take_both" if food else "take_scrap", str(scrap), food or game.scrap
    return "take_food", str(food), holdings.food(game, game.actor)
