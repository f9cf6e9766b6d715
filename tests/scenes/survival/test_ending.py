"""The ending: this campaign's story, its score, and the best for each mode."""

import pytest

from core import assets, scenes
from core.gfx import icons
from core.survival import next_phase, rules, score
from core.survival.mechanics import finale, inventory
from core.survival.state import legacy, tables
from core.survival.state.campaign import Campaign
from core.survival.terms import actions, modes, phases, tallies
from host_sim.bots import presses
from host_sim.packing import encounters
from tests.player import Player
from tests.scenes.survival import camp
from tests.survival import rooms


def won(day=27, mode=modes.STANDARD, scores=b"", **state):
    save, game = camp.campaign(mode=mode)
    save.scores[: len(scores)] = scores
    camp.settle_down(game, rooms.GARDEN, rooms.REPEATER)
    game.day = day
    game.tally(tallies.EXPLORED, 41)
    game.tally(tallies.KILLS, 12)
    for field, value in state.items():
        setattr(game, field, value)
    finale.end(game, 1)
    next_phase.settle(game)
    return save, game


def record(save):
    player = camp.start(save)
    presses.settle(player)
    return player.keys("")


def test_a_win_tells_its_story_and_its_score():
    save, game = won()
    game.actor.augments = 1 << camp.row(tables.AUGMENTS, "dermal_plate")
    text = record(save).text
    assert "Ada ended it on day 27. 41 places seen, 12 slain. The Base had one room lit." in text
    assert "Dermal plate. Nobody had to be buried." in text
    assert f"Score {1000 + 23 * 30 + 41 * 5 + 12 * 10 + 2 * 40 + 60} ★ The best yet" in text


def test_several_augments_are_counted():
    save, game = won()
    game.actor.augments = 0b1110
    assert "Came out with 3 augments." in record(save).text


def test_what_was_learned_colours_the_last_page():
    assert "never learned" in camp.start(won()[0]).keys("a").text
    for name, index, words in encounters.entries():
        if name.endswith(".epilogue") and index:
            assert words.decode() in camp.start(won(epilogue=index)[0]).keys("a").text


def test_the_truth_scores():
    assert score.total(won(epilogue=1)[1]) - score.total(won()[1]) == score.TRUTH


def test_each_mode_keeps_its_own_best_and_a_worse_score_leaves_it():
    first, game = won(mode=modes.HARDCORE)
    record(first)
    best = score.total(game)
    assert [score.best(first.scores, mode) for mode in range(3)] == [0, best, 0]
    slower, _ = won(40, modes.HARDCORE, first.scores)
    assert f"Best {best}" in record(slower).text
    assert slower.scores == first.scores
    faster, _ = won(26, modes.HARDCORE, first.scores)
    record(faster)
    assert score.best(faster.scores, modes.HARDCORE) == best + score.DAY_SAVED


def test_a_second_victory_sets_no_record():
    save, game = won()
    game.tally(tallies.FRACTURES, 1)
    assert "Played on" in record(save).text
    assert not score.best(save.scores, modes.STANDARD)


def test_a_lost_campaign_is_told_and_its_score_outlives_it():
    save, game = camp.campaign()
    game.tally(tallies.EXPLORED, 30)
    game.actor.wounds = game.actor.slots()
    next_phase.settle(game)
    rules.play(game, actions.CONTINUE)
    assert game.phase == phases.OVER
    player = record(save)
    assert "Ada was the last, on day 1." in player.text
    assert "No door was ever theirs." in player.text
    player.keys("a")
    assert (any(save.campaign), score.best(save.scores, modes.STANDARD)) == (False, 150 - 100)


def test_odd_scores_and_the_longest_story_fit():
    save, game = won(65535, modes.NIGHTMARE, b"\xff" * 32, upgrades=255)
    game.graves[:10] = bytes([32, 1, 1, 1, 1]) * 2
    game.tally(tallies.DEATHS, 99)
    assert "99 graves" in record(save).text
    assert save.scores == b"\xff" * 32


@pytest.mark.parametrize("ending", range(1, 7))
def test_each_ending_is_told_and_opens_its_start(ending):
    save, game = camp.campaign("ribbon", "abort_key")
    game.story, option = divmod(ending - 1, 3)
    finale.begin(game)
    next_phase.settle(game)
    player = camp.do(camp.start(save), actions.CHOOSE, option)
    assert [row for row in range(1, 7) if legacy.has_ended(save.scores, row)] == [ending]
    assert assets.text("table.endings.tale", ending) in player.keys("a").text
    name = tables.name(tables.STARTS, ending)
    assert f"{name}: {tables.about(tables.STARTS, ending)}" in player.keys("a a").text

    player = camp.choose(Player(scenes.SurvivalMenu, save=save), "Still to find")
    assert [value != "?" for _, value in player.scene.rows] == [
        row == ending for row in range(1, 7)
    ]
    assert f"Met 1/{len(tables.column('encounters.when')) - 1}" in player.text
    before = bytes(save.campaign)
    camp.choose(player.keys("a"), "New campaign").keys("a")
    assert presses.showing(camp.choose(player, icons.LOCK)) == "Starts"
    assert (presses.showing(player.keys("b")), save.campaign) == ("SurvivalMenu", before)
    camp.choose(camp.choose(player, "New campaign").keys("a"), name).wait()
    assert (Campaign(save.campaign).start, Campaign(save.campaign).story) == (ending, ending < 4)


def test_a_keepsake_takes_no_slot_and_opens_its_ending_from_the_stash():
    _, game = camp.campaign()
    camp.settle_down(game)
    finale.begin(game)
    next_phase.settle(game)
    assert rules.refusal(game, actions.CHOOSE, 2)
    room = game.actor.room()
    inventory.gain(game, game.actor, camp.row(tables.ITEMS, "ribbon"))
    assert (game.actor.room(), rules.refusal(game, actions.CHOOSE, 2)) == (room, 0)
