"""Work that takes several checks: founding the Base, research and crafting."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival.mechanics import (
    ap_costs,
    attempts,
    best_spend,
    checks,
    difficulty,
    fallout,
    holdings,
    inventory,
    knacks,
)
from core.survival.state import columns, world
from core.survival.terms import (
    actions,
    balance,
    changes,
    events,
    named_rows,
    refusals,
    structures,
    tags,
    tile_marks,
)

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Challenge, Check
    from core.survival.state.campaign import Campaign
    from core.survival.state.containers import Goods
    from core.survival.state.forecast import Forecast, Outcome
    from core.survival.terms.actions import Move

_BREWING: Final = 8  # in `progress`. The Base comes first, and each augment's crafting follows


def offers(game: Campaign) -> list[Move]:
    """Return the work of the Base's stations, refused moves included."""
    moves = []
    brewable = False
    for row in range(1, len(columns.AUGMENT_STATION)):
        if not world.built(game, columns.AUGMENT_STATION[row]):
            continue
        if not game.researched >> row & 1:
            moves.append((actions.RESEARCH, row))
        elif columns.AUGMENT_IS_BIONIC[row]:
            moves.append((actions.CRAFT, row))
        else:
            brewable = True
    return moves + [(actions.BREW, 0)] * brewable


def terms(game: Campaign, action: int, arg: int) -> tuple[int, int, int, int]:
    """Return a project's successes so far, those it needs, its TN and the price still to pay."""
    _, tn, needed, price = plan(game, action, arg)
    noted = 0 if action == actions.RESEARCH else _place(game, action, arg)[0]
    if action == actions.BUILD and game.base != game.here:
        noted = 0
    return max(0, noted - 1), needed, tn, 0 if noted else price


def refusal(game: Campaign, action: int, arg: int) -> int:
    """Say why a project cannot be worked on, AP aside."""
    if action == actions.WORK_ON:
        mine = game.check_action // actions.GROUP_SIZE == actions.PROJECTS
        return 0 if mine and best_spend.propose(checks.Check(game)) else refusals.NOT_NOW
    if action == actions.RESEARCH:
        if columns.AUGMENT_IS_BIONIC[arg] and not _find(game, named_rows.SCHEMATIC):
            return refusals.NO_SCHEMATIC
        return 0 if _find(game, columns.AUGMENT_ITEM[arg]) else refusals.NO_SPECIMEN
    if action == actions.CRAFT and game.actor.augments >> arg & 1:
        return refusals.ALREADY_HELD
    if action == actions.CRAFT and game.actor.is_remade():
        return refusals.BODY_FULL
    price = terms(game, action, arg)[3]
    return refusals.NO_SUPPLIES if price and holdings.food(game, game.actor) < price else 0


def challenge(game: Campaign, action: int, arg: int) -> Challenge:
    """Return a project's next check."""
    mask, tn, _, _ = plan(game, action, arg)
    made = difficulty.challenge(game, action, arg, mask, tn)
    made.groundwork = min(terms(game, action, arg)[0] * balance.GROUNDWORK, tn)
    return made


def sure_work(game: Campaign, first: Check) -> list[Check]:
    """Return a project's check and those after it, each ticked, for as long as they are sure."""
    if not best_spend.propose(first):
        return []
    done, needed, tn, _ = terms(game, first.action, first.arg)
    turns = game.actor.ap // ap_costs.price(game, game.actor, first.action)
    made = [first]
    sheet = game.actor.copy()
    for more in range(1, min(needed - done, turns)):
        attempts.pay(made[-1], sheet)
        following = challenge(game, first.action, first.arg)
        following.survivor = sheet
        following.groundwork = min((done + more) * balance.GROUNDWORK, tn)
        check = checks.Check(game, 0, following)
        if not best_spend.propose(check):
            break
        made.append(check)
    return made


def foresee(game: Campaign, forecast: Forecast) -> None:
    """Fill in what a project's first check costs in Food, and the work that gets done."""
    price = terms(game, forecast.action, forecast.arg)[3]
    forecast.price.note(game.actor, changes.LOSE_FOOD, price)
    forecast.success.note(game.actor, changes.PROGRESS, forecast.checks)


def play(game: Campaign, forecast: Forecast, outcome: Outcome) -> None:
    """Count the work that has been paid for."""
    action, arg = forecast.action, forecast.arg
    done, needed, _, _ = terms(game, action, arg)
    done += outcome.amount(changes.PROGRESS)
    if action != actions.RESEARCH:
        _place(game, action, arg)[0] = done + 1 if done < needed else 0
    if action == actions.BUILD:
        game.base = game.here
    game.actor.tell(events.PROGRESS, done, needed)
    if done >= needed:
        _finish(game, action, arg)


def plan(game: Campaign, action: int, arg: int) -> tuple[int, int, int, int]:
    """Return a project's tags, TN, successes and price in Food."""
    if action == actions.RESEARCH:
        subject = tags.BOT if columns.AUGMENT_IS_BIONIC[arg] else tags.BIO
        return tags.SCIENCE | subject, balance.RESEARCH_TN, 1, 0
    if action == actions.CRAFT:
        mask = tags.MECHANIC | tags.BOT
        return mask, balance.BIONIC_TN, balance.BIONIC_SUCCESSES, balance.BIONIC_SUPPLIES
    if action == actions.BREW:
        mask = tags.SCIENCE | tags.CHEM
        return mask, balance.MUTAGEN_TN, balance.MUTAGEN_SUCCESSES, balance.MUTAGEN_SUPPLIES
    return tags.ENDURE, balance.BASE_TN, balance.BASE_SUCCESSES, 0


def _place(game: Campaign, action: int, arg: int) -> memoryview:
    """Return the save from the byte that counts a project's work."""
    return game.progress[structures.BASE if action == actions.BUILD else _BREWING + arg :]


def _find(game: Campaign, item: int) -> tuple[Goods, int] | None:
    for holder in holdings.reach(game, game.actor):
        for slot in holder.filled():
            if holder.items[slot] == item:
                return holder, slot
    return None


def _finish(game: Campaign, action: int, arg: int) -> None:
    survivor = game.actor
    if action == actions.BUILD:
        game.has_base = True
        game.tile_marks[game.here] |= tile_marks.JACKED  # or a lost dive could bar the way home
        inventory.stash_food(game)
        survivor.tell(events.BUILT, structures.BASE)
        knacks.offer(game)
    elif action == actions.BREW:
        inventory.gain(game, survivor, named_rows.MUTAGEN)
    elif action == actions.CRAFT:
        fallout.make(game, survivor, changes.AUGMENT, arg, 0)
    elif specimen := _find(game, columns.AUGMENT_ITEM[arg]):
        specimen[0].remove(specimen[1])
        game.researched |= 1 << arg
        survivor.tell(events.RESEARCHED, arg)
