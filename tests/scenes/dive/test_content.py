"""Every piece of the dive's text fits its place, and nothing in play goes unexplained."""

import pytest

from core import assets, scenes
from core.dive import deal, names
from core.gfx import font
from core.gfx.canvas import WIDTH
from core.scenes.dive.play.lesson import SPEECH_WIDTH
from host_sim.dive import catalogue
from tests.player import Player
from tests.scenes.dive.diver import (
    DIVES,
    at_board,
    choose,
    dive_in,
    play,
    read_through,
    save_with_open_dives,
    screen,
    win,
)

LINES_BELOW_THE_ROW = 3


def texts(name):
    found = []
    while True:
        try:
            found.append(assets.text(name, len(found)))
        except KeyError:
            return found


def overflowing(pieces, room=WIDTH, lines=LINES_BELOW_THE_ROW):
    return [piece for piece in pieces if len(font.wrap(piece, room)) > lines]


def test_each_cause_of_death_has_a_sentence_that_fits():
    causes = [value for name, value in vars(names).items() if name.startswith("BY_")]
    sentences = [assets.text("dive.death", cause) for cause in causes]
    assert all("{card} flipped" in sentence for sentence in sentences)
    widest = max(texts("dive.process"), key=font.width) + " 6"
    sentences += [assets.text("dive." + end).format(12) for end in ("won", "won_last", "traced")]
    assert not overflowing([sentence.format(card=widest, other=6) for sentence in sentences])


def test_laws_and_habits_fit_below_the_roster():
    habits = map(": ".join, zip(texts("dive.process"), texts("dive.habit"), strict=True))
    assert not overflowing([*habits, *texts("dive.law")])


def test_one_line_texts_fit_one_line():
    lists = ("event", "menu", "page", "pause", "teaser", "debrief_note", "verdict", "conduct")
    lines = [line.format(360, 360) for name in lists for line in texts("dive." + name)]
    assert not overflowing(lines, lines=1)


def test_each_loadout_is_described():
    for number in DIVES:
        if deal.loadouts(number) > 1:
            described = texts(f"dive.loadout.{number}")
            assert len(described) == deal.loadouts(number)
            assert not overflowing(described)


@pytest.mark.parametrize("number", DIVES)
def test_the_guides_speech_fits(number):
    speech = [*texts(f"lesson.speech.{number}"), assets.text("lesson.farewell", number)]
    pages = "\f".join(speech).split("\f")
    assert not overflowing(pages, SPEECH_WIDTH)
    assert not [page for page in pages if len(page.split()) == 1]


@pytest.mark.parametrize("number", DIVES)
def test_the_codex_explains_what_has_been_met_and_no_more(number):
    player = at_board(number, save=save_with_open_dives(number))
    verbs = {assets.text("dive.verb", verb).upper() for verb in player.scene.picker.verbs}
    choose(player.keys("b"), "Codex")
    topics = [label for label, _ in player.scene.rows]
    met = {kind for dive in range(1, number + 1) for kind in deal.roster(dive)}
    assert set(topics) & set(texts("dive.process")) == {assets.text("dive.process", k) for k in met}
    assert verbs <= set(topics)
    for _ in assets.text("dive.topics", number).split():
        assert read_through(player.keys("a"))
        player.keys("down")


@pytest.mark.parametrize("number", DIVES)
def test_a_briefing_names_the_whole_roster(number):
    player = choose(Player(scenes.DiveMenu, number, save=save_with_open_dives(number)), "New deal")
    while screen(player) != "Roster":
        player.keys("a")
    dive = catalogue.dives()[number]
    assert ("LAW" in player.text) == (dive.lawful_rows() != dive.orders())
    for kind in deal.roster(number):
        assert assets.text("dive.process", kind) + ":" in player.keys("right").text
    assert screen(dive_in(player)) == "Board"


def test_the_list_of_dives_says_what_each_brings():
    player = Player(scenes.DiveMenu, save=save_with_open_dives(DIVES[-1]))
    shown = " ".join(player.keys("down").text for _ in player.scene.rows)
    assert all(assets.text("dive.teaser", number) in shown for number in DIVES)


@pytest.mark.parametrize(
    ("number", "row", "line", "deeds"),
    [
        (1, "MMTW", "h1 b1+s x b2 rs", ["Condense 1, SCAN", "Stall"]),
        (4, "WXTMG", "q2+h rs", ["Silent 2, HIBERNATE"]),
        (5, "WXMMP", "m4", ["MOVE: swap 4 and 5"]),
        (6, "PMDDW", "p5+h rs", ["Permanent 5, HIBERNATE"]),
        (9, "XXMCTW", "f3+h rs", ["Fast 3, HIBERNATE"]),
        (10, "LMWWG", "rs rb uh b1 rs", ["Upgrade HIBERNATE"]),
    ],
)
def test_a_replay_words_every_kind_of_move(number, row, line, deeds):
    player = choose(play(at_board(number, row), line).keys("a"), "Replay")
    shown = " ".join(player.keys("a").text for _ in range(len(line.split()) + 1))
    assert all(deed in shown for deed in deeds)


def test_the_largest_records_fit():
    """The player checks that nothing overlaps or runs off the edge."""
    save = save_with_open_dives(DIVES[-1])
    player = choose(Player(scenes.DiveMenu, save=save), "Endless")
    save.progress[:] = b"\xff" * len(save.progress)
    save.progress[16::6] = [12] * 14  # each dive's best cycles
    assert "streak 9999" in Player(scenes.DiveMenu, save=save).text
    assert "Won 9999" in Player(scenes.DiveMenu, DIVES[-1], save=save).text
    deal.fresh(save.dive, DIVES[-1], b"", endless=True)
    player = win(dive_in(Player(scenes.DiveResume, save=save))).keys("a")
    assert "STREAK 9999" in player.text
    assert "The next dive is dealt" in player.text
