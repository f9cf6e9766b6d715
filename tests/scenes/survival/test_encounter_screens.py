"""Every option of every encounter, by buttons. The player checks that each picture's words fit."""

import pytest

from core import buttons, scenes
from core.survival import gm, next_phase, rules
from core.survival.state import tables
from core.survival.state.campaign import Table
from core.survival.state.encounter_rows import Encounter
from core.survival.terms import actions, phases, tags
from host_sim.bots import presses
from tests.player import Player
from tests.scenes.survival import camp

ROWS = range(1, len(tables.column("encounters.when")))


def facing(row, *gear, supplies=9):
    save, game = camp.campaign(*gear, supplies=supplies)
    camp.stand(game, "kiosk")
    game.encounter = (
        next(n for n in ROWS if Encounter(n).name == row) if isinstance(row, str) else row
    )
    game.scrap = 10
    next_phase.settle(game)
    game.told()
    return save, game


@pytest.mark.parametrize("row", ROWS)
def test_each_option_can_be_read_and_taken(row):
    for option in range(Encounter(row).count):
        save, game = facing(row, "rope", "medkit", "wrench")
        player = camp.start(save, three_buttons=bool(row % 2))
        assert Encounter(row).story.split("\n")[-1] in player.text
        if rules.refusal(game, actions.CHOOSE, option):
            continue
        camp.do(player, actions.CHOOSE, option)
        if game.phase == phases.CHECK:
            camp.do(player, actions.RESOLVE)
        assert presses.showing(player) == "Aftermath"
        assert not game.encounter


def test_a_plain_choice_takes_two_presses_and_shows_price_odds_and_result():
    save, game = facing("Stray")
    player = camp.start(save)
    assert "9 Food" in player.text
    assert "%" in player.text
    assert player.text.endswith("Nothing..."), "the cursor passes over what may Scar"
    assert "It eats" in player.keys("a").text
    assert presses.showing(player.keys("a")) == "Map"
    assert game.phase == phases.MAP


def test_an_encounter_outlasts_a_pause():
    save, _ = facing("Stray")
    player = camp.start(save)
    assert player.pixels == camp.start(save).keys("b b").pixels


def test_a_locked_option_says_what_opens_it():
    save, game = facing("Three-eyes")
    player = camp.start(save).keys("down a")
    assert player.text.endswith("Needs Wild/Bio")
    assert game.phase == phases.ENCOUNTER


def test_the_last_food_and_a_deadly_risk_are_asked_about():
    save, game = facing("Stray", supplies=4)
    player = camp.start(save).keys("up a")
    assert "too little Food" in player.text
    player.keys("b")
    assert game.phase == phases.ENCOUNTER

    save, game = facing("Surgeon")
    game.actor.wounds = game.actor.slots() - 1
    player = camp.start(save)
    assert player.scene.cursor
    while player.scene.cursor:
        player.press(buttons.UP)
    assert "This can kill you" in player.keys("a").text


@pytest.mark.parametrize(
    ("name", "table", "key"),
    [
        ("Warm seed", tables.AUGMENTS, "mycelium"),
        ("Dealer", tables.KNACKS, "reckless"),
        ("Fallen cable", tables.AUGMENTS, "arc_palm"),
    ],
)
def test_an_offer_says_what_it_gives_in_place_of_the_story(name, table, key):
    player = camp.start(facing(name)[0])
    about = tables.about(table, camp.row(table, key))
    assert about not in player.text
    while player.scene.cursor:
        player.press(buttons.UP)
    assert about in player.text


@pytest.mark.parametrize(("background", "sick"), [("nurse", True), ("chemist", False)])
def test_one_who_is_immune_is_not_told_of_sickness(background, sick):
    save, game = facing("Party")
    game.actor.background = camp.row(tables.BACKGROUNDS, background)
    player = camp.start(save)
    assert ("Sick" in player.text) == sick
    assert ("Sick" in player.keys("a").text) == sick == bool(game.actor.status & tags.SICK)


def test_a_trader_is_offered_the_sparest_gear_first():
    save, game = facing("Tally", "knife", "rope", "rope")
    player = camp.start(save).keys("down a")
    assert [row.label for row in player.scene.rows] == ["Rope", "Rope", "Knife", "Keep it all"]
    player.keys("b")
    assert game.phase == phases.ENCOUNTER
    assert presses.showing(player.keys("a a")) == "Aftermath"
    assert list(game.actor.pack.items).count(camp.row(tables.ITEMS, "rope")) == 1


def test_the_gm_can_read_out_every_one():
    player = Player(scenes.SurvivalMenu)
    table = Table(player.save.table)
    gm.begin(table, b"gm", 1)
    titles = []
    for _ in ROWS:
        gm.read_on(table, True)
        player.stage.open(scenes.Script, table)
        player.stage.press(buttons.NEXT)
        titles.append(player.scene.title)
        for _ in player.scene.pages:
            player.press(buttons.A)
    assert sorted(titles) == sorted(Encounter(row).name for row in ROWS)


def test_the_cursor_stays_on_its_option_through_the_pause_menu():
    save, game = camp.campaign()
    game.encounter = ROWS[0]
    next_phase.settle(game)
    player = camp.start(save)
    presses.settle(player)
    cursor = player.keys("down").scene.cursor
    assert cursor
    assert player.keys("b b").scene.cursor == cursor
