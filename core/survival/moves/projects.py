"""Work that takes 12 AP a check: the Base, its upgrades, research and crafting."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival.mechanics import ap_costs, difficulty, inventory
from core.survival.state import tables, world
from core.survival.state.survivor import bits
from core.survival.terms import (
    actions,
    balance,
    check_parts,
    events,
    named_rows,
    refusals,
    structures,
    tags,
    tile_marks,
)

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Check
    from core.survival.state.campaign import Campaign
    from core.survival.state.containers import Goods
    from core.survival.terms.actions import Move

STATION = tables.column("augments.station")
# In `progress`, the upgrades come first, then the mutagen, then each augment's crafting.
_BREWING: Final = structures.REPEATER + 1
_LED_TO: Final = 1 << structures.LAB | 1 << structures.CHEM_STATION


def offers(game: Campaign) -> list[Move]:
    """Return the work that the Base has earned and not yet done, refused moves included."""
    hidden = game.upgrades | _LED_TO & ~game.leads
    if len(bits(game.upgrades)) < balance.REPEATER_UPGRADES:
        hidden |= 1 << structures.REPEATER
    moves = [(actions.BUILD, row) for row in range(1, _BREWING) if not hidden >> row & 1]
    brewable = False
    for row in range(1, len(STATION)):
        if not world.built(game, STATION[row]):
            continue
        if not game.researched >> row & 1:
            moves.append((actions.RESEARCH, row))
        elif STATION[row] == structures.LAB:
            moves.append((actions.CRAFT, row))
        else:
            brewable = True
    return moves + [(actions.BREW, 0)] * brewable


def terms(game: Campaign, action: int, arg: int) -> tuple[int, int, int, int]:
    """Return a project's successes so far, those it needs, its TN and the Supplies still to pay."""
    _, tn, needed, supplies = plan(game, action, arg)
    noted = 0 if action == actions.RESEARCH else game.progress[_index(action, arg)]
    if action == actions.BUILD and arg == structures.BASE and game.base != game.here:
        noted = 0
    return max(0, noted - 1), needed, tn, 0 if noted else supplies


def refusal(game: Campaign, action: int, arg: int) -> int:
    """Say why a project cannot be worked on, AP aside."""
    if action == actions.RESEARCH:
        if STATION[arg] == structures.LAB and not _find(game, named_rows.SCHEMATIC):
            return refusals.NO_SCHEMATIC
        return 0 if _find(game, tables.AUGMENT_ITEM[arg]) else refusals.NO_SPECIMEN
    if action == actions.CRAFT and game.actor.augments >> arg & 1:
        return refusals.ALREADY_HELD
    supplies = terms(game, action, arg)[3]
    return refusals.NO_SUPPLIES if supplies and inventory.food(game, game.actor) < supplies else 0


def play(game: Campaign, action: int, arg: int) -> None:
    """Open a check on a project."""
    mask, tn, _, _ = plan(game, action, arg)
    difficulty.challenge(game, action, arg, mask, tn, check_parts.STAKE_AP)


def conclude(game: Campaign, check: Check) -> None:
    """Pay for the work, and count a success."""
    action, arg = check.action, check.arg
    ap_costs.pay(game, action)
    done, needed, _, supplies = terms(game, action, arg)
    inventory.consume(inventory.reach(game, game.actor), supplies)
    done += check.success
    if action != actions.RESEARCH:
        game.progress[_index(action, arg)] = done + 1 if done < needed else 0
    if action == actions.BUILD and arg == structures.BASE:
        game.base = game.here
    game.actor.tell(events.PROGRESS, done, needed)
    if done >= needed:
        _finish(game, action, arg)


def plan(game: Campaign, action: int, arg: int) -> tuple[int, int, int, int]:
    """Return a project's tags, TN, successes and Supplies."""
    if action == actions.RESEARCH:
        subject = tags.BOT if STATION[arg] == structures.LAB else tags.BIO
        return tags.SCIENCE | subject, balance.RESEARCH_TN, 1, 0
    if action == actions.CRAFT:
        mask = tags.MECHANIC | tags.BOT
        return mask, balance.BIONIC_TN, balance.BIONIC_SUCCESSES, balance.BIONIC_SUPPLIES
    if action == actions.BREW:
        mask = tags.SCIENCE | tags.CHEM
        return mask, balance.MUTAGEN_TN, balance.MUTAGEN_SUCCESSES, balance.MUTAGEN_SUPPLIES
    if arg == structures.BASE:
        return tags.ENDURE, balance.BASE_TN, balance.BASE_SUCCESSES, 0
    # A Base for more people is more to build.
    seats = game.seats
    if arg == structures.REPEATER:
        needed, supplies = balance.REPEATER_SUCCESSES * seats, balance.REPEATER_SUPPLIES * seats
        return tags.SCIENCE, balance.REPEATER_TN, needed, supplies
    needed, supplies = balance.UPGRADE_SUCCESSES * seats, balance.UPGRADE_SUPPLIES * seats
    return tags.MECHANIC, balance.UPGRADE_TN, needed, supplies


def _index(action: int, arg: int) -> int:
    return arg if action == actions.BUILD else _BREWING + arg


def _find(game: Campaign, item: int) -> tuple[Goods, int] | None:
    for holder in inventory.reach(game, game.actor):
        for slot in holder.filled():
            if holder.items[slot] == item:
                return holder, slot
    return None


def _finish(game: Campaign, action: int, arg: int) -> None:
    survivor = game.actor
    if action == actions.BUILD:
        if arg == structures.BASE:
            game.has_base = True
            game.tile_marks[game.here] |= tile_marks.JACKED  # or a lost dive could bar the way home
        else:
            game.upgrades |= 1 << arg
        survivor.tell(events.BUILT, arg)
    elif action == actions.BREW:
        inventory.gain(game, survivor, named_rows.MUTAGEN)
    elif action == actions.CRAFT:
        from core.survival.moves import use_item

        use_item.augment(game, survivor, arg)
    elif specimen := _find(game, tables.AUGMENT_ITEM[arg]):
        specimen[0].remove(specimen[1])
        game.researched |= 1 << arg
        survivor.tell(events.RESEARCHED, arg)
