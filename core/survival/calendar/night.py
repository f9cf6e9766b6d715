"""The Rest, its upkeep, and the morning after."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.calendar import death, nightfall
from core.survival.mechanics import encounter_deck, fallout, holdings, hunting, inventory, threats
from core.survival.state import cards, hunter, world
from core.survival.state.fields import wipe
from core.survival.state.forecast import Outcome
from core.survival.terms import (
    amenities,
    balance,
    causes,
    changes,
    effects,
    events,
    night_steps,
    tags,
)

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign, Table
    from core.survival.state.survivor import Survivor


def answer(game: Campaign, arg: int) -> None:
    """Pass the night. If hunger wounds anyone, the morning waits until that is settled."""
    if game.night != night_steps.FED:
        game.night = night_steps.FED
        for survivor in game.party:
            if holdings.food(game, survivor) >= survivor.meal():
                _eat(game, survivor)
            else:
                _starve(game, survivor)
        if any(survivor.wounds_due for survivor in game.party):
            return
    game.night = night_steps.DUSK
    hunters_step = hunter.next_step(game)
    game.day += 1
    game.weekday = (game.weekday + 1) % balance.WEEK
    if not game.weekday:
        game.week += 1
    game.actor.tell(events.MORNING)
    if hunters_step != hunter.GONE:
        hunting.advance(game, hunters_step)
    wake(game)
    if game.party and world.enemy(game, game.here):
        threats.engage(game)
        return
    if len(game.party) < game.seats and world.at_base(game):
        death.send_successors(game)
    if game.day > game.encounter_day + balance.ENCOUNTER_DAYS:
        encounter_deck.at_dawn(game)


def wake(table: Table) -> None:
    """Give everyone the day's AP, and new Focus for the old."""
    for survivor in table.party:
        kept = sorted(survivor.hand, reverse=True)[: survivor.effects[effects.CARDS_KEPT]]
        wipe(survivor.hand)
        survivor.hand[: len(kept)] = bytes(kept)
    for survivor in table.party:
        more = survivor.effects[effects.EARLY_NIGHT] * (survivor.ap >= balance.EARLY_NIGHT_AP)
        survivor.ap = survivor.max_ap()
        survivor.resting = survivor.collapsed = survivor.plating_used = False
        cards.draw_focus(table, survivor, survivor.focus_points() + more)


def recover(survivor: Survivor) -> None:
    """Restore the Grit of a survivor who is fit to regain it."""
    if not (survivor.collapsed or survivor.status & tags.EXHAUSTED):
        survivor.regain(survivor.max_grit())


def _eat(game: Campaign, survivor: Survivor) -> None:
    inventory.consume(holdings.reach(game, survivor), survivor.meal())
    survivor.tell(events.ATE, survivor.meal())
    survivor.relieve(tags.STARVING)
    if world.sheltered(game):
        survivor.relieve(tags.EXHAUSTED)
    recover(survivor)
    if not survivor.status & tags.INFECTED:
        nursed = balance.BED_REST_WOUNDS * world.using(game, amenities.BED_REST)
        for _ in range(min(survivor.wounds, nursed + survivor.effects[effects.REGROWTH])):
            survivor.wounds -= 1
            survivor.tell(events.HEALED)


def _starve(game: Campaign, survivor: Survivor) -> None:
    outcome = Outcome()
    outcome.cause = causes.CAUSE_HUNGER
    nightfall.foresee_hunger(game, outcome, survivor, survivor.fasts)
    survivor.fasts += 1
    fallout.apply(game, outcome)
    survivor.tell(events.STARVED, outcome.amount(changes.LOSE_GRIT))
