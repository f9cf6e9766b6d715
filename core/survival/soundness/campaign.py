"""Whether a campaign can be continued."""

from __future__ import annotations

from core.survival import migration
from core.survival.calendar import death
from core.survival.soundness import gm_table, open_check, sheets
from core.survival.state import columns, hunter, tables
from core.survival.state.campaign import Campaign
from core.survival.state.fields import wipe
from core.survival.terms import (
    actions,
    balance,
    elites,
    encounter_terms,
    fight_balance,
    modes,
    night_steps,
    noises,
    phases,
    ranks,
    sizes,
    structures,
    tile_marks,
)
from core.survival.terms.geometry import FRACTURE, TILES


def is_sound(section: bytearray, last_dive: int) -> bool:
    """Check a campaign, whose terminals lead to no dive beyond `last_dive`."""
    game = Campaign(bytearray(len(section)))
    if not (_names_its_perks(game, section) and gm_table.take_in(game, section)):
        return False
    if not game.edition:
        migration.apply(game)
    return (
        game.dive <= last_dive
        and _has_a_story(game)
        and _has_a_history(game)
        and _has_a_map(game)
        and _has_a_base(game)
        and (not game.foes or _has_an_enemy(game))
        and _has_what_it_waits_for(game)
        and _skips_nothing(game)
    )


def _names_its_perks(blank: Campaign, section: bytearray) -> bool:
    """These are looked up as the seats are laid."""
    blank.data[:] = section
    upgrades, start = blank.upgrades, blank.start
    wipe(blank.data)
    is_built = not (upgrades & 1 or upgrades >> tables.count(tables.UPGRADES))
    return is_built and start < tables.count(tables.STARTS)


def _has_a_story(game: Campaign) -> bool:
    wants = tables.column("encounters.when")
    return (
        game.edition == sizes.EDITION
        and game.story < tables.count(tables.STORIES)
        and bool(game.victory_due) <= game.ending < tables.count(tables.ENDINGS)
        and game.parts <= balance.PARTS
        and game.door < len(wants)
        and max(game.prize, game.lure - 1) < FRACTURE
        and game.hunter < len(columns.ENEMY_RANK)
        and (not game.hunter or columns.ENEMY_RANK[game.hunter] == ranks.HUNTER)
        and hunter.tile(game) < FRACTURE
    )


def _has_a_history(game: Campaign) -> bool:
    for name, background, cause, _ in death.memorial(game):
        if not sheets.is_person(name, background, cause):
            return False
    epilogues = tables.column("encounters.epilogues")
    row, branch = divmod(game.epilogue, 2 * encounter_terms.OPTION_SLOTS)
    return (
        game.mode <= modes.NIGHTMARE
        and min(game.day, game.week) > 0
        and game.weekday < balance.WEEK
        and game.night <= night_steps.FED
        and max(game.encounter, row) < len(epilogues)
        and bool(not game.epilogue or epilogues[row] >> branch & 1)
    )


def _has_a_map(game: Campaign) -> bool:
    dealt = TILES if game.gate else FRACTURE
    return (
        game.gate <= structures.GATE_SPENT
        and max(game.here, game.came_from, game.anchor) < dealt
        and sheets.are_cards(game.tile_cards[:dealt])
        and not any(game.tile_cards[dealt:])
        and bool(game.tile_marks[game.here] & tile_marks.REVEALED)
        and max(game.tile_enemies) < len(columns.ENEMY_TAGS)
        and max([marks & tile_marks.BUFF for marks in game.enemy_marks]) <= elites.SHIELDED
        and max(game.ground.tiles) < TILES
        and sheets.are_items(game.ground)
    )


def _has_a_base(game: Campaign) -> bool:
    return (
        game.has_base <= 1
        and game.base < FRACTURE
        and max(game.progress) <= balance.MOST_SUCCESSES
        and not game.researched & 1
        and not game.researched >> len(columns.AUGMENT_STATION)
        and sheets.are_items(game.stash)
    )


def _has_an_enemy(game: Campaign) -> bool:
    return (
        bool(game.party)
        and game.foes <= fight_balance.LARGEST_PACK
        and 0 < game.enemy < len(columns.ENEMY_TAGS)
        and game.buff <= elites.SHIELDED
        and 0 < game.resolve <= game.full_resolve
        and game.noise <= noises.ANSWERED
        and game.tempo < fight_balance.BEATS
    )


def _has_what_it_waits_for(game: Campaign) -> bool:
    phase, actor = game.phase, game.actor
    if phase in (phases.OVER, phases.SHIFT, phases.NIGHT, phases.VICTORY):
        return not game.foes and (phase == phases.OVER or bool(game.party or game.has_base))
    if phase == phases.CHECK:
        return open_check.has_its_move(game)
    owed = {
        phases.MAP: not game.foes,
        phases.FIGHT: game.foes,
        phases.ARMOR: actor.wounds_due,
        phases.DROP: actor.room() < 0 < actor.slots() - actor.wounds,
        phases.CREATE: actor.point_due,
        phases.KNACK: actor.knacks_offered,
        phases.DIVE: game.dive,
        phases.DEATH: actor.wounds >= actor.slots(),
        phases.ENCOUNTER: game.encounter and not game.foes,
    }
    return bool(actor.name and owed.get(phase))


def _skips_nothing(game: Campaign) -> bool:
    """Say whether all that must be answered before this phase has been."""
    phase = game.phase
    is_harm = phase in (phases.ARMOR, phases.DROP, phases.DEATH)
    is_choice = is_harm or phase in (phases.CREATE, phases.KNACK)
    for one in game.party:
        if not is_harm and (one.wounds_due or one.room() < 0 or one.wounds >= one.slots()):
            return False
        if not is_choice and (one.point_due or one.knacks_offered):
            return False
        if one.storm_due and not (
            game.night == night_steps.RECALLED and (is_harm or game.check_action == actions.WEATHER)
        ):
            return False
    if game.victory_due and not (is_choice or phase == phases.VICTORY):
        return False
    return not game.dive or phase == phases.DIVE
