"""The name of a move in a fight, and the line that explains it, worded from its forecast."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.gfx import icons
from core.gfx.canvas import WIDTH
from core.scenes.survival.parts import change_words, danger_words, phrases
from core.survival.mechanics import intents
from core.survival.moves import blows, combat
from core.survival.state import tables
from core.survival.terms import actions, changes

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Beat, Forecast, Outcome

_ROOM: Final = WIDTH - 1


def plain_label(game: Campaign, forecast: Forecast) -> str:
    """Return the name of a step, a wait or flight."""
    if forecast.action == actions.REPOSITION:
        return _step_words(game, forecast)[0]
    words = phrases.say("fight.wait" if forecast.action == actions.WAIT else "fight.flee")
    return words.split("|")[0]


def weapon_name(game: Campaign, slot: int) -> str:
    """Return what an attack is made with."""
    item = blows.weapon(game.actor, slot)
    if item or game.actor.engaged or combat.refusal(game, actions.ATTACK, slot):
        return tables.name(tables.ITEMS, item)
    return phrases.say("fight.built_in_gun")


def note(game: Campaign, forecast: Forecast, looming: Beat) -> str:
    """Return why a move is refused, or its danger, or else what it does."""
    action = forecast.action
    if forecast.refusal:
        return tables.name(tables.REFUSALS, forecast.refusal)
    if forecast.is_dangerous():
        return danger_words.note(game, forecast)
    if action == actions.REPOSITION:
        evades = intents.third_beat(game, forecast.success).opens and not looming.opens
        return phrases.say("fight.evade") if evades else _step_words(game, forecast)[1]
    if forecast.spend:
        return _spending(game, forecast)
    if action == actions.ATTACK:
        return blow(game, forecast)
    ap, intent = forecast.price.amount(changes.LOSE_AP), tables.name(tables.INTENTS, looming.intent)
    beat = forecast.success.beat
    if action == actions.FOIL:
        return phrases.say("fight.foil", not beat or beat.opens).format(intent, ap)
    if action == actions.WAIT:
        return phrases.say("fight.wait", bool(beat and beat.opens)).format(ap).split("|")[1]
    return phrases.say("fight.flee", bool(beat and beat.changes)).format(ap, intent).split("|")[1]


def blow(game: Campaign, forecast: Forecast) -> str:
    """Return what a hit takes, what a miss costs and whether the third beat follows."""
    success, failure = forecast.success, forecast.failure
    damage = success.amount(changes.HIT)
    hits = phrases.say("fight.hits").format(damage).split("|")
    if _calls_a_fight(success):
        hits = [hit + ", " + change_words.change(changes.NOISE, 1) for hit in hits]
    if success.beat and success.beat.opens:
        opens = phrases.say("fight.opens", success.beat.stopped)
        return phrases.fit(_ROOM, *[opens.format(hit) for hit in hits], *hits)
    if failure and (lost := change_words.listed(failure.changes, game.seat)):
        miss = phrases.say("fight.miss")
        losses = [lost]
        if failure.changes[0][0] == changes.WEAR and not failure.amount(changes.NOISE):
            losses.insert(0, phrases.say("fight.ammo").format(game.actor.pack.uses[forecast.arg]))
        hits = [miss.format(hit, loss) for loss in losses for hit in hits]
    if forecast.falling():
        then = phrases.say("forecast.then")
        hits = [then.format(hit) for hit in hits] + hits
    return phrases.fit(_ROOM, *hits)


def gear(game: Campaign, forecast: Forecast) -> str:
    """Return what using an item does."""
    if forecast.success.amount(changes.HIT):
        return blow(game, forecast)
    words = phrases.say("fight.use").format(game.actor.pack.uses[forecast.arg])
    return phrases.say("forecast.then").format(words) if forecast.falling() else words


def _step_words(game: Campaign, step: Forecast) -> list[str]:
    if game.actor.engaged:
        return phrases.say("fight.back_off", step.opens).split("|")
    return phrases.say("fight.close_in").split("|")


def _calls_a_fight(outcome: Outcome) -> bool:
    return bool(outcome.amount(changes.THREAT) or outcome.amount(changes.NOISE))


def _spending(game: Campaign, forecast: Forecast) -> str:
    price = change_words.spending(forecast, game.seat)
    wordings = [phrases.say("fight.spends").format(price), price]
    gains = change_words.earnings(forecast)
    if forecast.action == actions.ATTACK:
        damage = forecast.success.amount(changes.HIT)
        gains = phrases.say("fight.hits").format(damage).split("|")[-1]
    if gains:
        wordings = [f"{one} {icons.ARROW} {gains}" for one in wordings] + wordings
    if any(_calls_a_fight(outcome) for outcome in forecast.outcomes()):
        noise = change_words.change(changes.NOISE, 1)
        brief = change_words.spending(forecast, game.seat, " ")
        wordings = [f"{one}. {noise}" for one in (price, brief)] + [price]
    return phrases.fit(_ROOM, *wordings)
