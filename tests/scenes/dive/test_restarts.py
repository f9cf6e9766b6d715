"""A restart at any frame of any game costs nothing, whatever the player does next."""

from functools import cache

import pytest

from core import scenes
from core.descent import layout, run
from core.dive import bookmark, names, progress, table
from core.dive import layout as dive_layout
from core.save.store import Save
from host_sim.dive.notation import spell
from host_sim.saves import summary
from tests.dive.playing import proven_lines
from tests.player import Player
from tests.scenes.descent.descender import at_row, reach
from tests.scenes.dive.diver import (
    choose,
    dive_in,
    follow_guide,
    play,
    restored,
    row_of,
    save_with_open_dives,
    screen,
)

DEATH = "b1 rs"


class Filmed(Player):
    """Keeps the save as it was at every frame."""

    def __init__(self, *arguments, **options):
        self.film = {}
        super().__init__(*arguments, **options)

    def _show(self):
        self.film[tuple(map(bytes, self.save.sections))] = None
        return super()._show()


def with_no_gamble(player):
    state = player.save.dive
    (line,) = (one for one in proven_lines(table.dive(state)) if one.row == row_of(state))
    return play(player, " ".join(map(spell, line.moves)))


def new_deal(number):
    player = Filmed(scenes.DiveMenu, number, save=save_with_open_dives(number))
    return dive_in(choose(player, "New deal"))


def endless():
    return dive_in(choose(Filmed(scenes.DiveMenu), "Endless"))


def descent(depth):
    save = at_row(depth, kit=1).save
    save.descent[layout.IS_FRESH] = True
    return Filmed(scenes.DescentResume, save=save)


GAMES = {
    "dive won": lambda: with_no_gamble(new_deal(3)).keys("a"),
    "dive executed": lambda: play(new_deal(2), DEATH).keys("a"),
    "dive traced": lambda: play(new_deal(1), "rs rh rb " * 8).keys("a"),
    "locked dive won": lambda: with_no_gamble(Filmed(scenes.Direct, "dive", "", 4).wait()).keys(
        "a"
    ),
    "endless won": lambda: with_no_gamble(endless()).keys("a"),
    "endless lost": lambda: play(endless(), DEATH).keys("a"),
    "row won": lambda: reach(descent(3), "Tally"),
    "descent won": lambda: reach(descent(8), "Summary"),
    "descent executed": lambda: play(reach(descent(3), "Board"), DEATH).keys("a"),
    "descent traced": lambda: play(reach(descent(1), "Board"), "rs rh rb " * 10).keys("a"),
}


@cache
def film(game):
    return list(GAMES[game]().film)


def in_play(save):
    return save.descent if any(save.descent) else save.dive


def frames(game, is_decided):
    saves = map(restored, film(game))
    return [
        save
        for save in saves
        if table.dive(in_play(save)) and (table.result(in_play(save)) > names.PLAYING) == is_decided
    ]


def rewards(save):
    """Return what `save show` would list, with an open Descent counted as if it ended now."""
    save = restored(save.sections)
    if run.points(save.descent):
        run.finish(save.descent)
    facts = summary.facts(save)
    return [facts[key] for key in ("dive_records", "dives_open", "best_streak", "best_descents")]


def dive_menu(save):
    return choose(Player(save=save).keys("a"), "Dive")


def continued(save):
    return choose(Player(save=save).keys("a"), "Continue")


DIVES_BEGUN = {
    "new deal": lambda save: choose(choose(dive_menu(save), "Dive 1"), "New deal"),
    "code": lambda save: choose(dive_menu(save), "Enter").keys("a a a a a"),
    "endless": lambda save: choose(dive_menu(save), "Endless"),
    "link": lambda save: Player(scenes.Direct, "dive", "", 2, save=save).wait(),
}
DESCENTS_BEGUN = {
    "new": lambda save: choose(choose(dive_menu(save), "The Descent"), "New"),
    "code": lambda save: choose(choose(dive_menu(save), "The Descent"), "Enter").keys("a a a a a"),
    "link": lambda save: Player(scenes.Direct, "descent", "11111", save=save).wait(),
}


def ways_to_replace(save):
    return DESCENTS_BEGUN if any(save.descent) else DIVES_BEGUN


def test_the_games_earn_what_their_names_say():
    def last(game):
        return restored(film(game)[-1])

    assert progress.has_clean_mark(last("dive won").progress, 3)
    assert progress.unlocked(last("locked dive won").progress) == 5
    assert progress.has_clean_mark(last("endless won").progress, 1)
    assert last("row won").descent[layout.IS_CLEAN]
    assert [run["cleared"] for run in rewards(last("descent won"))[-1]] == [9]
    assert [run["cleared"] for run in rewards(last("descent traced"))[-1]] == [1]
    assert progress.losses(last("dive traced").progress, 1) == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_game_in_play_continues_as_it_was_and_is_not_replaced_unasked(game):
    saves = frames(game, is_decided=False)
    assert len(saves) > 1
    for count, save in enumerate(saves):
        before = bytes(in_play(save))[: dive_layout.STATE_SIZE]
        ways = list(ways_to_replace(save).values())
        asked = ways[count % len(ways)](save)
        assert "will end it" in asked.text
        asked.keys("b")
        assert screen(continued(save)) in ("Board", "Briefing", "Fork")
        assert in_play(save).startswith(before)


@pytest.mark.parametrize("game", GAMES)
def test_a_decided_game_is_told_and_pays_once_when_continued(game):
    expected = rewards(restored(film(game)[-1]))
    saves = frames(game, is_decided=True)
    assert saves
    for save in saves:
        player = continued(save)
        assert screen(player) in ("Ending", "Tally")
        while screen(player) == "Ending" or run.is_won(save.descent):
            player.keys("a")
        assert rewards(save) == expected


@pytest.mark.parametrize("game", GAMES)
def test_a_decided_game_pays_in_full_when_another_is_begun(game):
    expected = rewards(restored(film(game)[-1]))
    goes_on = game in ("endless won", "row won")
    for frame in frames(game, is_decided=True):
        for name, begin in ways_to_replace(frame).items():
            player = begin(restored(frame.sections))
            assert ("will end it" in player.text) == goes_on, name
            assert goes_on or ("was won" if "won" in game else "was lost") in player.text
            assert table.result(in_play(player.keys("a").save)) == names.PLAYING
            assert rewards(player.save) == expected, name


@pytest.mark.parametrize("game", [game for game in GAMES if "won" in game])
def test_no_hasty_press_at_any_frame_costs_a_reward(game):
    expected = rewards(restored(film(game)[-1]))
    last_move = frames(game, is_decided=True)[0]
    for delay in (0, 1, 5):
        player = continued(restored(last_move.sections)).keys("b", wait=False)
        for _ in range(delay):
            player.tick()
        assert screen(player) == "Audit"
        assert "Skip" not in player.text
        assert screen(player.keys("a b", wait=False).wait()) in ("Debrief", "Tally")
        assert rewards(player.save) == expected


def test_the_menus_show_a_reward_that_a_restart_came_before():
    dives = dive_menu(frames("dive won", is_decided=True)[0])
    assert "Eyes Open ★" in dives.text
    dives = dive_menu(frames("descent won", is_decided=True)[0])
    assert dives.scene.rows[-1] == ("The Descent", "")
    assert "9 cleared" in choose(dives, "The Descent").text
    assert "★ won" in choose(dives, "Best five").text


def test_a_record_and_an_opening_are_still_announced_after_a_restart():
    player = continued(frames("dive won", is_decided=True)[-1])
    assert "THE DESCENT is open" in player.text
    assert "A record" in player.keys("a").text


def test_a_descent_begun_from_a_link_is_in_the_list_of_dives():
    save = Save()
    assert "Descent" not in dive_menu(save).text
    Player(scenes.Direct, "descent", "51723", save=save)
    player = dive_menu(save)
    assert player.scene.rows[-1] == ("The Descent", "open")
    assert screen(choose(choose(player, "The Descent"), "Continue")) == "Fork"


def test_a_locked_dive_that_is_won_opens_the_next():
    player = GAMES["locked dive won"]()
    assert "DIVE 5" in choose(player, "Next dive").text
    assert screen(choose(player, "New deal")) == "Briefing"


@pytest.mark.parametrize("has_dive", [False, True])
@pytest.mark.parametrize(("number", "alone"), [(1, "b2 h2 rs b3 h3 rs"), (7, "rs b1 h1 b2 h2 h3")])
def test_a_lesson_outlasts_a_restart_at_any_frame(number, alone, has_dive):
    class Pupil(Filmed):
        def _show(self):
            super()._show()
            if screen(self) == "Lesson":
                tables[tuple(map(bytes, self.save.sections))] = bytes(self.scene.state)
            return self

    tables = {}
    save = play(new_deal(number), "s1").save if has_dive else save_with_open_dives(number)
    own = bytes(save.dive[: dive_layout.BOOKMARK])
    player = follow_guide(Pupil(scenes.School, number, save=save))
    assert "Try again" in play(player, "b2 rs").text
    play(follow_guide(player.keys("a")), alone)
    assert len(tables) > 12
    for sections, state in tables.items():
        again = Player(scenes.DiveMenu, save=restored(sections)).keys("a")
        if table.result(bytearray(state)) == names.EXECUTED:
            assert "EXECUTED" in again.text
        else:
            assert again.scene.state == state
        assert again.save.dive.startswith(own)
    assert progress.has_seen(save.progress, number), "on its farewell"
    while screen(player) == "Lesson":
        player.keys("a")
    assert not bookmark.lesson(save.dive)


def test_continue_means_whichever_of_the_dive_and_the_lesson_was_played_last():
    save = play(new_deal(1), "s1").save
    follow_guide(Player(scenes.School, 1, save=save))
    assert screen(continued(save)) == "Lesson"
    assert screen(dive_menu(save).keys("up a")) == "Board"
    assert screen(continued(save)) == "Board"
    DIVES_BEGUN["link"](save).keys("a")
    assert "The last two are yours" in choose(dive_menu(save), "Tutorial").text


def test_another_lesson_asks_before_it_ends_the_open_one():
    save = save_with_open_dives(2)
    follow_guide(Player(scenes.School, 2, save=save))
    player = choose(dive_menu(save), "Tutorial")
    assert "lesson for dive 2 is still open" in player.text
    assert "Continue lesson 2" in player.keys("b").text
    assert "Four processes" in choose(player, "Tutorial").keys("a").text
    assert not bookmark.lesson(choose(player.keys("b"), "Leave").save.dive)


@pytest.mark.parametrize("at", range(dive_layout.BOOKMARK, dive_layout.BOOKMARK + 13))
def test_an_odd_byte_in_a_bookmark_costs_at_most_the_lesson(at):
    save = play(follow_guide(Player(scenes.School, 1)), "b2 h2").save
    for value in (0, 3, 255):
        spoilt = restored(save.sections)
        spoilt.dive[at] = value
        player = Player(scenes.DiveMenu, save=spoilt).keys("a")
        assert screen(player) in ("Lesson", "Ending")
