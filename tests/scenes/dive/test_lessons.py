import pytest

from core import assets, scenes, sounds
from core.dive import finding, layout, moves, names, progress, replay, review, rules, table
from host_sim.dive import notation
from tests.player import Player
from tests.scenes.dive.diver import (
    DIVES,
    at_board,
    choose,
    follow_guide,
    play,
    save_with_open_dives,
    screen,
)


def way_to_win(state):
    """Search the last few kills of a lesson, breadth first."""
    spare = assets.blob("lesson.spare", table.dive(state))[0]
    frontier, seen = [(bytearray(state), [])], set()
    for position, line in frontier:
        for move in moves.legal(position):
            after = bytearray(position)
            rules.play(after, move)
            if table.result(after) <= names.WON and len(table.living(after)) <= spare:
                return " ".join(map(notation.spell, [*line, move]))
            key = bytes(after[layout.HAND : layout.ROW]), table.beat(after)
            if table.result(after) == names.PLAYING and key not in seen:
                seen.add(key)
                frontier.append((after, [*line, move]))
    raise AssertionError("the lesson leaves the player a row that cannot be won")


def test_a_newcomer_who_only_presses_a_reaches_the_tutorial():
    assert screen(Player().keys("a a a")) == "Lesson"


def test_the_tutorial_looks_before_it_kills_and_says_what_ram_is():
    state = follow_guide(Player(scenes.School, 1)).scene.state
    assert moves.verb(replay.move_at(state, 0)) == names.SCAN
    examiner = review.Review(state)
    while not examiner.step():
        pass
    assert examiner.verdict == finding.CLEAN
    assert any("RAM buys" in assets.text("lesson.speech.1", step) for step in range(9))


def test_the_tutorial_is_short_enough_for_two_minutes():
    player = follow_guide(Player(scenes.School, 1))
    play(player, "b2 h2 rs b3 h3 rs")
    guided = len(assets.blob("lesson.moves", 1)) // 2
    words = sum(len(assets.text("lesson.speech.1", step).split()) for step in range(guided + 1))
    assert words <= 180
    assert player.presses <= 60


@pytest.mark.parametrize("number", DIVES)
def test_a_lesson_can_be_followed_and_finished_and_spares_the_saved_dive(number):
    save = play(at_board(1, save=save_with_open_dives(number)), "s1").save
    before = bytes(save.dive)
    player = follow_guide(Player(scenes.School, number, save=save, three_buttons=number % 2 == 0))
    play(player, way_to_win(player.scene.state))
    while screen(player) == "Lesson":
        player.keys("a")
    assert screen(player) == "Page"
    assert progress.has_seen(save.progress, number)
    assert save.dive == before
    assert not progress.wins(save.progress, number)


def test_the_guide_refuses_another_move_and_says_which_it_wants():
    player = Player(scenes.School, 1).keys("a a left a")
    assert player.sounds[-1] == sounds.REFUSE
    assert "to SCAN" in player.text
    assert "to card 4" in player.keys("left a a").text
    assert not table.beats_played(player.scene.state)


def test_a_death_in_a_lesson_is_explained_and_then_taken_back():
    player = follow_guide(Player(scenes.School, 1))
    before = bytes(player.scene.state)
    assert "your cast ticked" in play(player, "b3 rs").text
    assert "The last two are yours" in player.keys("a").text
    assert player.scene.state == before


@pytest.mark.parametrize("number", DIVES)
def test_later_lessons_show_their_faces_only_while_the_guide_speaks(number):
    player = Player(scenes.School, number).wait()
    row = slice(2 * 128, 5 * 128)
    while_speaking = player.pixels[row]
    while player.scene.speech:
        player.keys("a")
    assert player.pixels[row] == at_board(number).pixels[row]
    assert (while_speaking != player.pixels[row]) == (number >= 4)


def test_a_lesson_can_be_left():
    assert screen(choose(Player(scenes.School, 1).keys("b"), "Leave")) == "DiveMenu"
