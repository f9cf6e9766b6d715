"""The next step toward the Fracture, and what a campaign earns."""

import pytest

from core.survival import goal, score
from core.survival.state import tables
from core.survival.terms import balance, milestones, modes, structures, tallies
from tests.survival import rooms
from tests.survival.situations import grant, settle_down, stand, start

THREE = (rooms.GARDEN, rooms.WALLS, rooms.WORKSHOP)


@pytest.mark.parametrize(("noted", "done"), [(0, 0), (1, 0), (3, 2)])
def test_the_bases_successes_are_counted(noted, done):
    game = stand(start(), "4C", cleared=True)
    game.progress[structures.BASE] = noted
    assert goal.next_step(game) == (milestones.GOAL_BASE, done, balance.BASE_SUCCESSES)


def test_parts_lead_to_the_repeater():
    game = settle_down(start(), *THREE)
    game.parts = 3
    assert goal.next_step(game) == (milestones.GOAL_PARTS, 3, 4)
    game.parts = 4
    assert goal.next_step(game) == (milestones.GOAL_REPEATER, 0, 0)


def test_the_gateway_follows_the_repeater():
    game = settle_down(start(), *THREE, rooms.REPEATER)
    assert goal.next_step(game) == (milestones.GOAL_GATE, 0, 0)


def test_each_deed_adds_its_points():
    game = grant(settle_down(start(), *THREE), tables.AUGMENTS, "claws")
    game.tally(tallies.EXPLORED, 60)
    game.tally(tallies.KILLS, 7)
    game.tally(tallies.DEATHS, 1)
    assert score.total(game) == 50 * 5 + 7 * 10 + 3 * 40 + 60 - 100 == 400
    game.epilogue, game.victory_day = 1, 30
    assert score.total(game) == 400 + 150 + 1000 + 20 * 30


def test_each_mode_keeps_its_own_best_and_playing_on_sets_none():
    scores = bytearray(32)
    for mode, day, fractures in ((modes.HARDCORE, 40, 1), (modes.HARDCORE, 45, 1), (0, 20, 2)):
        game = start(mode)
        game.victory_due, game.victory_day = True, day
        game.tally(tallies.FRACTURES, fractures)
        score.record(scores, game)
    assert [score.best(scores, mode) for mode in range(3)] == [0, 1300, 0]
