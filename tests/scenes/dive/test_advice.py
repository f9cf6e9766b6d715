"""Every piece of advice is a line of play that wins, by buttons.

No test can tell advice from a statement, so each sentence must be filed as one or the other.
"""

import re
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from core import scenes
from core.descent import kit as kits
from core.dive import finding, lessons, names, progress, review
from core.dive.moves import make
from host_sim.dive import notation
from host_sim.dive.presses import enter_move
from host_sim.dive.shortest import shortest_win
from host_sim.packing.text import readable
from tests.dive.playing import parse_any, play_on, row_left
from tests.player import Player
from tests.reach import texts
from tests.scenes.descent.descender import at_table
from tests.scenes.dive.diver import follow_guide, play

FOLDER = Path(__file__).parent / "advice"
ADVICE = tomllib.loads((FOLDER / "lines.toml").read_text(encoding="utf-8"))["advice"]
STATEMENTS = (FOLDER / "statements.txt").read_text(encoding="utf-8").splitlines()
SHOP = "descent.upgrade.lesson"
LINES = [(line, advice.get("is_safe")) for advice in ADVICE for line in advice["lines"]]


def sentences():
    """Yield each sentence, with its entry. What the guide says before a move has that move."""
    for (name, index), pieces in texts.pieces().items():
        lesson = name.partition("lesson.speech.")[2]
        is_guided = lesson and index < lessons.guided_moves(int(lesson))
        is_a_law = name == "dive.law" and index >= names.FIRST_ROSTER
        if name.startswith(("dive.", "descent.", "lesson.")) and not (is_guided or is_a_law):
            for piece in pieces:
                for sentence in re.split(r"(?<=[.!?])\s+", readable(piece.text)):
                    if sentence[-1] in ".!?":
                        yield sentence.replace("\n", " "), name, index


def lines_for(sentence):
    return [line for advice in ADVICE if sentence in advice["says"] for line in advice["lines"]]


def test_each_sentence_is_advice_with_a_line_or_is_known_to_be_none():
    shown = {sentence for sentence, _, _ in sentences()}
    advised = {sentence for advice in ADVICE if advice["lines"] for sentence in advice["says"]}
    assert not shown - advised - set(STATEMENTS), f"file these in {FOLDER}"
    assert not (advised | set(STATEMENTS)) - shown, "the game no longer says these"
    assert not advised & set(STATEMENTS)


def is_played_in(line, name, index):
    if name == SHOP:
        return "/" in line and index in kits.upgrades(parse_any(line.partition(" -> ")[0]).loadout)
    return line.split()[:2] == ["lesson", name.rpartition(".")[2]]


def test_each_lesson_and_each_upgrade_has_advice_that_is_played_in_it():
    found = [each for each in sentences() if each[1].startswith(("lesson.speech.", SHOP))]
    played = {
        (name, index)
        for sentence, name, index in found
        if any(is_played_in(line, name, index) for line in lines_for(sentence))
    }
    assert played == {(name, index) for _, name, index in found}


@pytest.mark.parametrize(("text", "is_safe"), [one for one in LINES if "->" in one[0]])
def test_following_it_does_what_it_says_and_wins(text, is_safe):
    moves, _, left = text.partition(" -> ")
    line = parse_any(moves)
    assert line.row in line.dive.lawful_rows()
    state = line.opening()
    play_on(state, line.moves)
    assert row_left(state) == left
    if is_safe:
        examiner = review.Review(state)
        while not examiner.step():
            pass
        assert examiner.verdict == finding.CLEAN
    whole = " ".join(map(notation.spell, shortest_win(line).moves))
    assert "CLEARED" in play(at_table(replace(line, moves=())), whole).text


@pytest.mark.parametrize("text", [text for text, _ in LINES if "->" not in text])
def test_following_it_passes_the_lesson(text):
    _, number, moves = text.split(maxsplit=2)
    player = play(follow_guide(Player(scenes.School, int(number))), moves)
    assert lessons.is_passed(player.scene.state)
    assert int(number) >= names.FIRST_ROSTER or progress.has_seen(player.save.progress, int(number))


def test_the_page_on_twins_can_be_followed_with_kill_itself():
    player = play(at_table(parse_any("Mirror Site/020 EMMDD")), "b1 h1 rs rs b4 h4")
    assert "Cast, jam, recycle" in player.text
    enter_move(player, make(names.KILL, 4))
    assert row_left(player.wait().scene.state) == ".MM.."
