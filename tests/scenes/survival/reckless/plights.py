"""Saves to be reckless in: late, wounded and crowded."""

from pathlib import Path

from core import settings
from core.gfx import font
from core.survival import next_phase
from core.survival.state import cards, columns, tables
from core.survival.state.campaign import Campaign, Table
from core.survival.state.encounter_rows import Encounter
from core.survival.state.fields import wipe
from core.survival.terms import actions, changes, named_rows, sizes
from host_sim.bots import presses
from host_sim.saves import save_file
from tests.scenes.survival import camp
from tests.scenes.survival.party import company
from tests.scenes.survival.reckless.player import Reckless

SAMPLES = Path(__file__).parents[3] / "survival" / "released_5822197"
ENCOUNTERS = range(1, len(tables.column("encounters.when")))
SEATS = (1, sizes.MOST_SEATS)


def rows(table, first=1):
    return range(first, tables.count(table))


def widest(table, first=1):
    """Return a table's rows, the longest name first."""
    font.load()
    return sorted(rows(table, first), key=lambda row: -font.width(tables.name(table, row)))


def sample(name):
    """Return a save that was reached by play, and its campaign or GM table."""
    save = save_file.load(SAMPLES / f"{name}.sav")
    return save, Campaign(save.campaign) if save.campaign[0] else Table(save.table)


def fresh(seats):
    """Return a save and its campaign: day 1 in a cabin, with the longest names and bare packs."""
    save, game = camp.campaign() if seats == 1 else company.party(seats)
    settings.put(save.settings, settings.LAST_GAME, settings.SURVIVAL)
    game.encounter_day = sizes.WORD_LIMIT  # so that none comes
    camp.stand(game, "cabin")
    rename(game)
    for survivor in game.party:
        empty(survivor)
    return save, game


def rename(game):
    for survivor, name in zip(game.party, widest(tables.NAMES), strict=False):
        survivor.name = name


def empty(survivor):
    wipe(survivor.pack.items)
    wipe(survivor.pack.uses)


def give(survivor, item):
    survivor.pack.add(item, columns.ITEM_USES[item], 1)


def wound(survivor, spared=1):
    """Leave a survivor so many Wounds from death, and no more items than that has room for."""
    for slot in survivor.pack.filled()[spared:]:
        survivor.pack.remove(slot)
    survivor.wounds = survivor.slots() - spared


def crowd(game, random):
    """Give everyone a long name, perks, every status, Scars, Wounds and a full pack."""
    rename(game)
    gear = [item for item in rows(tables.ITEMS) if item != named_rows.SUPPLIES]
    for survivor in game.party:
        survivor.knacks |= 1 << random.choice(rows(tables.KNACKS))
        survivor.augments |= 1 << random.choice(rows(tables.AUGMENTS))
        survivor.refresh(game)
        survivor.status = (1 << tables.count(tables.STATUSES)) - 1
        survivor.grit = min(survivor.grit, survivor.max_grit())
        survivor.scars[random.randrange(len(survivor.scars))] += 1
        wound(survivor, random.randint(1, survivor.slots() - 1))
        while survivor.room():
            give(survivor, random.choice(gear))


def tempt(game):
    """Open an encounter, and return its option that is free and whose failed check Wounds."""
    game.encounter, index = next(
        (row, index)
        for row in ENCOUNTERS
        for index in range(Encounter(row).count)
        if (option := Encounter(row).option(index)).trigger
        and not (option.needs or option.price)
        and (changes.WOUND, 1) in option.failure.effects
    )
    return index


def settled(save, game):
    """Return the save, in the phase that its changed campaign calls for."""
    game.refresh()
    next_phase.settle(game)
    return save


def start(save, game):
    """Return a player at the first choice of a changed campaign."""
    return Reckless(settled(save, game)).settle()


def at_place(player):
    presses.reach_place(player.settle())
    player.browse()
    return player


def stumble(save, game):
    """Return a player who has failed the quiet way into a place."""
    camp.stack_deck(game, cards.LOWEST)
    camp.stand(game, "cave")
    quiet = columns.APPROACH_LOUD[2 * camp.row(tables.PLACES, "cave")]
    return start(save, game).do(actions.APPROACH, quiet).do(actions.RESOLVE)
