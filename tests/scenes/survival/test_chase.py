"""The week's Part, the hunter and terminals, by buttons."""

import pytest

from core import settings
from core.dive import bookmark, progress
from core.dive import table as dive_table
from core.scenes.survival.parts import hints
from core.survival import rules
from core.survival.state import hunter
from core.survival.state.campaign import Campaign
from core.survival.terms import actions, balance, changes, geometry, phases, tile_marks
from host_sim.bots import presses
from tests.scenes.survival import camp
from tests.scenes.survival.reckless.player import Reckless
from tests.survival import rooms

CORNER, PRIZE = 0, 19


def hunted(tile=CORNER, *built):
    save, game = camp.campaign("knife", supplies=15)
    camp.settle_down(game, *built)
    camp.hunt(game, "bailiff", tile)
    game.scrap = 9
    return save, game


def at_a_terminal():
    save, game = camp.campaign()
    camp.stand(game, "substation")
    game.hints = camp.ALL_HINTS ^ 1 << hints.TERMINAL
    settings.put(save.settings, settings.LAST_GAME, settings.SURVIVAL)
    return camp.choose(camp.start(save).keys("a"), "Jack in").wait()


def test_the_map_says_where_the_hunter_is_going_and_what_guards_the_part():
    save, game = hunted()
    camp.hide_part(game, "widow", PRIZE)
    game.hints = camp.ALL_HINTS ^ 1 << hints.QUARRY ^ 1 << hints.HUNTER
    assert "The ★ tile holds a Part" in camp.start(save).text
    player = camp.start(save)
    assert "hunter is awake" in player.text
    assert "☠Bailiff Base in 4d" in player.keys("a a up up left left").text
    assert "☠Steps here" in player.keys("right").text
    assert "★ A Part Widow" in player.keys("b down right right").text
    game.week = 1
    assert "Hunter, asleep" in camp.start(save).keys("up up left left").text


@pytest.mark.parametrize(
    ("tile", "weekday", "note"),
    [
        (1, 0, "Hunter here in 1d"),
        (20, 0, "Keeps the Base safe"),
        (geometry.CENTRE + 1, 5, "Keeps the Base safe"),
    ],
)
def test_a_decoy_says_what_it_would_do(tile, weekday, note):
    save, game = hunted()
    game.weekday = weekday
    camp.stand(game, "garage", tile=tile)
    player = camp.start(save).keys("a")
    assert player.scene.rows[player.scene.cursor].action != actions.DECOY
    assert note in next(row.note for row in camp.rows(player) if row.action == actions.DECOY)


@pytest.mark.parametrize("weekday", range(6))
def test_wherever_a_decoy_is_set_it_either_draws_the_hunter_or_spares_the_base(weekday):
    _, game = hunted()
    game.weekday = weekday
    for tile in set(range(geometry.FRACTURE)) - {game.base, hunter.tile(game)}:
        game.here = tile
        brings = rules.forecast(game, actions.DECOY).success.amount
        assert brings(changes.DECOY) or brings(changes.SPARED)


def test_a_trap_is_set_seen_and_sprung():
    save, game = hunted()
    camp.stand(game, "garage", tile=1)
    player = Reckless(save).do(actions.DECOY)
    assert player.has_read("calls for help in your voice")
    game.here = 2
    camp.lay(game, 2, "ford", tile_marks.REVEALED | tile_marks.MET)
    player = Reckless(save).do(actions.REST)
    assert "Caught!" in player.keys("left").text
    assert player.keys("a").settle().has_read("Caught: hurt, and OPEN!")


def test_the_night_counts_it_down_and_it_is_met_at_home():
    player = Reckless(hunted(2, rooms.GARDEN)[0]).do(actions.REST)
    assert player.has_read("It reaches the Base tonight.")
    assert "☠Here tonight" in player.text
    assert player.do(actions.REST).has_read("Your Base: checks need 1 less")
    assert (player.game.phase, player.restarted().settle().showing) == (phases.FIGHT, "Fight")


@pytest.mark.parametrize(
    ("built", "told"),
    [
        ((), "-1 Part"),
        ((rooms.GARDEN,), "Garden: wrecked"),
        ((rooms.WALLS,), "cannot get past them"),
    ],
)
def test_what_it_did_to_an_empty_base_is_told(built, told):
    save, game = hunted(geometry.CENTRE + 1, *built)
    camp.stand(game, "garage")
    game.parts = 1
    assert "☠Base tonight" in camp.start(save).text
    assert Reckless(save).do(actions.REST).has_read(told)


@pytest.mark.parametrize("held", range(balance.PARTS))
def test_a_door_is_left_and_then_leads_the_list_until_it_opens(held):
    save, game = hunted()
    camp.stand(game, "garage", tile=PRIZE - 1)
    camp.hide_part(game, "widow", PRIZE)
    game.parts = held
    player = Reckless(save).do(actions.GO, PRIZE).do(actions.CHOOSE, 2)
    assert player.scene.rows[player.scene.cursor].action == actions.KNOCK
    assert player.keys("a").do(actions.CHOOSE, 0).has_read(f"Part {held + 1} of 4")


def test_the_first_terminal_offers_the_lesson_once_and_leads_back():
    player = at_a_terminal()
    assert "The lesson costs you nothing" in player.text
    assert presses.showing(player.keys("a")) == "Lesson"
    camp.choose(player.keys("b"), "Leave").wait()
    assert (presses.showing(player), bookmark.lesson(player.save.dive)) == ("Map", 0)
    assert "Win: Cleared, +3 Scrap." in camp.choose(player.keys("a"), "Jack in").text


@pytest.mark.parametrize(("answer", "screen", "grit"), [("a", "Map", 3), ("b", "Briefing", 7)])
def test_a_dive_has_the_kill_shortcut_and_can_be_given_up(answer, screen, grit):
    player = at_a_terminal().keys("b a")
    while presses.showing(player) != "Board":
        player.keys("a")
    assert player.scene.has_quick_kill()
    assert "Price: -4 Grit." in camp.choose(player.keys("b"), "Give up").wait().text
    assert presses.showing(player.keys(answer)) == screen
    assert Campaign(player.save.campaign).actor.grit == grit
    assert bool(dive_table.dive(player.save.terminal)) == (answer == "b")
    assert not progress.losses(player.save.progress, 1)


def test_the_shepherd_speaks_in_each_form():
    lines = []
    for resolve in (8, 5):
        save, game = camp.campaign("knife")
        camp.stand(game, "ford")
        game.story = 1
        camp.meet(game, "shepherd", engaged=True)
        camp.stack_deck(game, 14)
        game.resolve, game.opening = resolve, True
        lines.append(camp.start(save).keys("a a", wait=False).text)
    assert ("One too many" in lines[0], "not allowed to stop" in lines[1]) == (True, True)
