"""Saves that release 5a02897 made in every phase of play open whole, and play on by buttons."""

import tomllib
from pathlib import Path

import pytest

from core.save import notice, reader
from core.save.store import Save
from core.survival import migration
from core.survival.moves import projects
from core.survival.soundness import campaign as soundness
from core.survival.state import tables, world
from core.survival.state.campaign import Campaign, Table
from core.survival.state.survivor import bits
from core.survival.terms import actions, phases, structures
from host_sim.bots import by_buttons, party_presses, presses
from host_sim.bots.sensible import Sensible
from tests.scenes.survival import camp
from tests.scenes.survival.party import company

FOLDER = Path(__file__).with_name("released")
HELD = tomllib.loads((FOLDER / "contents.toml").read_text(encoding="utf-8"))
CAMPAIGNS = [name for name in HELD if "day" in HELD[name]]


def load(name):
    save = Save()
    told, _ = reader.load([((FOLDER / f"{name}.sav").read_bytes(), False)], save.sections)
    assert told == notice.NONE
    return save


def goods(holder):
    held = [(holder.items[slot], holder.uses[slot]) for slot in holder.filled()]
    return " ".join(sorted(f"{tables.key(tables.ITEMS, item)}:{uses}" for item, uses in held))


def keys(table, mask):
    return [tables.key(table, row) for row in bits(mask)]


@pytest.mark.parametrize("name", HELD)
def test_it_opens_whole(name):
    save, held = load(name), HELD[name]
    game = Campaign(save.campaign) if name in CAMPAIGNS else Table(save.table)
    assert game.phase == held["phase"]
    assert [goods(one.pack) for one in game.survivors] == held["packs"]
    assert [
        " ".join(keys(tables.KNACKS, one.knacks) + keys(tables.AUGMENTS, one.augments))
        for one in game.survivors
    ] == held["perks"]
    if name in CAMPAIGNS:
        assert (game.day, goods(game.stash)) == (held["day"], held["stash"])
        assert keys(tables.UPGRADES, game.upgrades) == held["upgrades"].split()
        for action, row, done, needed in held["work"]:
            if action == actions.BUILD and row != structures.BASE:
                migration.apply(game)
                assert world.built(game, row)
                continue
            have, need, _, owed = projects.terms(game, action, row)[:4]
            assert (have, need, owed) == (done, needed, 0)


@pytest.mark.parametrize("name", sorted(set(CAMPAIGNS) - {"over", "terminal"}))
def test_it_plays_on_into_the_next_day(name):
    player, bot = camp.start(load(name)), Sensible()
    while (game := by_buttons.settle(player)).day == HELD[name]["day"]:
        if game.phase == phases.OVER:
            break
        party_presses.enter_move(player, *bot.choose(game))
    assert game.day == HELD[name]["day"] + 1 or not game.has_base


def test_a_lost_campaign_shows_its_end():
    assert presses.settle(camp.start(load("over"))).phase == phases.OVER


def test_a_terminals_dive_goes_on():
    assert presses.showing(camp.start(load("terminal"))) == "Board"


def test_the_gm_table_finishes_its_check():
    player = company.do(company.sit(load("table-check")), actions.RESOLVE)
    table = Table(player.save.table)
    assert (table.phase, bool(table.outcome)) == (phases.MAP, True)


def test_a_pack_mules_new_slot_keeps_an_item_and_raises_no_dead():
    game = Campaign(load("drop").campaign)
    assert "pack_mule" in keys(tables.KNACKS, game.actor.knacks)
    dying = Campaign(bytearray(game.section))
    dying.phase, dying.actor.wounds = phases.DEATH, dying.actor.slots() - 1
    assert soundness.is_sound(dying.section, 11)
    for each in (game, dying):
        migration.apply(each)
    assert (game.phase, game.actor.room()) == (phases.FIGHT, 0)
    assert (dying.phase, dying.actor.wounds) == (phases.DEATH, dying.actor.slots())
