"""The GM table, played by buttons."""

import random

import pytest

from core import buttons, scenes
from core.gfx import icons
from core.survival import gm
from core.survival.moves import party
from core.survival.state import columns, tables
from core.survival.state.campaign import Table
from core.survival.terms import actions, domains, phases, tags
from host_sim.bots import party_presses
from host_sim.bots.presses import showing
from tests.player import Player
from tests.scenes.survival import camp
from tests.scenes.survival.party import company
from tests.scenes.survival.party.company import choose, dial


def at_a_sheet(seats=3):
    """Every test here plays on three buttons, which is the harder way."""
    save, table = company.table(seats)
    return company.sit(save, three_buttons=True).keys("a"), table


def test_a_table_is_kept_beside_the_campaign_and_continued():
    save, _ = camp.campaign()
    campaign = bytes(save.campaign)
    player = choose(Player(scenes.MainMenu, save=save), "Group play", "New GM table", "Begin")
    player = player.keys("a a").power_cycle().keys("a")
    assert "Continue GM table" in player.text
    assert showing(player.keys("a a a")) == "Home"
    assert [one.point_due for one in Table(player.save.table).party] == [0, 0]
    assert player.save.campaign == campaign


def test_a_new_table_asks_before_it_replaces_the_old():
    save, _ = company.table()
    before = bytes(save.table)
    player = choose(Player(scenes.Group, save=save), "New GM table", "Begin").keys("b b")
    assert save.table == before
    assert showing(choose(player, "Continue the GM")) == "Home"


@pytest.mark.parametrize(("value", "verdict"), [(3, "Ada FAILS"), (13, "Ada PASSES")])
def test_the_gm_names_a_check_and_its_result_is_kept(value, verdict):
    player, table = at_a_sheet()
    camp.stack_deck(table, value)
    choose(player, "Make a check")
    dial(player, "Domain", 1)
    dial(player, "Need", 2)
    assert "Ada: Finesse ♣ Need 14" in choose(player, "Begin").text
    player = player.power_cycle().keys("a a")
    assert "Need 14" in player.text
    assert verdict in company.do(player, actions.RESOLVE).text
    assert verdict in player.power_cycle().keys("a a").text
    ada = Table(player.save.table).survivors[0]
    assert (ada.wounds, ada.ap) == (0, ada.max_ap())


def test_tags_that_the_gm_names_count():
    player, table = at_a_sheet()
    choose(player.keys("b next a"), "Make a check")
    dial(player, "Approach", 1)
    choose(player, "Against", "Bio").keys("b")
    ledger = choose(player, "Begin").text
    assert table.check_triggers == tags.MELEE
    assert "Knife+2" in ledger
    assert "Bio+2" in ledger


def test_focus_and_an_assist_are_spent_and_a_new_day_brings_more():
    player, table = at_a_sheet()
    ada, bram, _ = table.survivors
    choose(player, "Make a check", "Begin")
    company.do(player, actions.ASSIST, party.pledge(1, 2, 0))
    player.keys("a")
    assert bram.grit == bram.max_grit() - 2
    assert sum(map(bool, ada.hand)) < ada.focus_points()
    choose(player.keys("b"), "New day").keys("a a")
    assert bram.grit == bram.max_grit()
    assert sum(map(bool, ada.hand)) == ada.focus_points()
    assert showing(player) == "Home"


def test_a_check_can_be_left():
    player, table = at_a_sheet()
    assert showing(choose(player, "Make a check", "Begin").keys("b")) == "Home"
    assert table.phase == phases.MAP


def test_a_sheet_is_set_by_hand():
    player, table = at_a_sheet()
    ada = table.survivors[0]
    dial(player, "Wounds", 2)
    dial(player, "Grit", -3)
    dial(player, "AP", -5)
    choose(player, "Statuses", "Infected").keys("b")
    dial(choose(player, "Domains"), "   Scars", 1)
    assert (ada.wounds, ada.grit, ada.ap) == (2, ada.max_grit() - 3, ada.max_ap() - 5)
    assert (ada.status, ada.scars[domains.COMBAT]) == (tags.INFECTED, 1)


def test_items_are_added_worn_given_and_taken():
    player, table = at_a_sheet()
    ada, bram, _ = table.survivors
    choose(player, "Pack", "Add an item", "Rope", "Rope")
    dial(player, "Left", -1)
    choose(player, "Give to Bram", "Knife", "Take it away")
    rope = camp.row(tables.ITEMS, "rope")
    assert (bram.pack.items[3], bram.pack.uses[3]) == (rope, columns.ITEM_USES[rope] - 1)
    assert ada.pack.filled() == [1, 2]


def test_wounds_fill_the_pack_and_a_newcomer_takes_the_seat():
    player, table = at_a_sheet()
    ada = table.survivors[0]
    assert "Remove an item first" in dial(player, "Wounds", 9).text
    choose(player, "Pack", "Knife", "Take", "Crowbar", "Take", "Food", "Take").keys("b")
    assert "Dead" in dial(player, "Wounds", 9).text
    assert "Make a check" not in player.text
    choose(player, "New survivor").keys("a a a")
    assert (showing(player), ada.wounds, ada.point_due) == ("Home", 0, 0)


def test_a_latecomer_can_join_until_the_table_is_full():
    player, table = at_a_sheet()
    choose(player.keys("b b"), "Add a survivor").keys("a a")
    assert table.seats == 4
    assert "Add a survivor" not in player.keys("b").text


def test_the_gm_draws_from_the_same_deck():
    player, table = at_a_sheet()
    left = table.cards_left
    loot = choose(player.keys("b b"), "Draw a card").text
    assert tables.name(tables.ITEMS, columns.ITEM_OF_CARD[table.drawn]) in loot
    assert table.cards_left == left - 1


@pytest.mark.parametrize("seats", [1, 4])
def test_random_presses_leave_sheets_that_the_rules_allow(seats):
    save, _ = company.table(seats)
    player = company.sit(save)
    chance = random.Random(seats)
    keys = [buttons.UP, buttons.LEFT, buttons.RIGHT, buttons.B] + [buttons.A, buttons.DOWN] * 2
    for _ in range(700):
        if not party_presses.settle(player.press(chance.choice(keys))):
            player = company.sit(save)
        for one in Table(save.table).party:
            assert one.room() >= 0
            assert one.grit <= one.max_grit()


def test_the_gm_gives_and_takes_a_knack():
    player, table = at_a_sheet()
    one = table.survivors[0]
    slots = one.slots()
    choose(player, "Knacks", "Pack mule")
    table.refresh()
    assert one.slots() == slots + 2
    gm.set_wounds(one, one.room())
    assert player.keys("a").scene.rows[1][1] == icons.FULL_BOX  # its slots are in use
    gm.set_wounds(one, 0)
    assert (player.keys("a").scene.rows[1][1], one.knacks) == (icons.EMPTY_BOX, 0)
