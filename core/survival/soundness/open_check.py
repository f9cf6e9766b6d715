"""Whether the check in hand can be shown and resolved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import ap_costs, encounter_options
from core.survival.state import columns, world
from core.survival.state.encounter_rows import Encounter
from core.survival.terms import actions, balance, encounter_terms, sizes, tags

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign, Table


def is_sound(table: Table) -> bool:
    """Check what any check has: its survivor, its terms and its helper."""
    return (
        bool(table.check_action and table.actor.name)
        and table.check_seat == table.seat
        and table.check_triggers <= tags.TRIGGERS
        and not table.check_setting & ~((tags.SYNERGIES | tags.LOUD) // tags.BIO)
        and (not table.helper or _can_help(table))
    )


def has_its_move(game: Campaign) -> bool:
    """Say whether the move that opened a campaign's check can still be carried out."""
    action, arg = game.check_action, game.check_arg
    if ap_costs.price(game, game.actor, action) > game.actor.ap:
        return False
    if action in (actions.ATTACK, actions.FOIL, actions.REPOSITION):
        return bool(game.foes) and (arg == actions.UNARMED or _is_held(game, action, arg))
    if game.foes:
        return False
    if action == actions.APPROACH:
        return arg <= 1 and bool(world.place(game, game.here))
    if action in (actions.RESEARCH, actions.CRAFT):
        return 0 < arg < len(columns.AUGMENT_STATION)
    if action == actions.CHOOSE:
        return bool(game.encounter) and _is_option(game, arg)
    return action in (actions.BUILD, actions.BREW, actions.WEATHER) and not arg


def _can_help(table: Table) -> bool:
    if table.helper > table.seats or table.helper - 1 == table.seat:
        return False
    helper = table.survivors[table.helper - 1]
    return (
        bool(helper.name)
        and table.helper_grit <= helper.grit
        and ap_costs.wearily(helper, balance.ASSIST_AP) <= helper.ap
    )


def _is_held(game: Campaign, action: int, slot: int) -> bool:
    return slot < sizes.PACK_SIZE and (action != actions.ATTACK or game.actor.pack.uses[slot] > 0)


def _is_option(game: Campaign, arg: int) -> bool:
    piece, index = divmod(arg, encounter_terms.OPTION_SLOTS)
    encounter = Encounter(game.encounter)
    if index >= encounter.count:
        return False
    option = encounter.option(index)
    is_trade = encounter_options.is_trade(option)
    return bool(option.trigger) and piece < (len(encounter_options.gear(game)) if is_trade else 1)
