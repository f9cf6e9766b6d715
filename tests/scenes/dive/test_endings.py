"""Every way to die, win or leave, through the real screens."""

import pytest

from core import scenes
from core.dive import autopsy, bookmark, layout, names, table
from host_sim.dive.notation import spell
from tests.dive.playing import parse_any
from tests.player import Player
from tests.scenes.descent.descender import at_table, begun, reach
from tests.scenes.dive.diver import (
    at_board,
    choose,
    continued,
    dive_in,
    follow_guide,
    play,
    screen,
    win,
)

DEATHS = {
    "1 MMTW b3 rs": "TRIPWIRE 3 flipped: your cast ticked with no jam",
    "1 MMTW h1 rs rb": "MOB 1 flipped as its jam ended",
    "1 MMTW b3 h3 rs": "WARDEN 4 flipped: it heard card 3 die",
    "2 WMTMX rs b3 h3 rs rh x": "MOB 2 flipped: tripwire 3 died with no jam",
    "3 MXTWSM s6 rh rb": "SENTRY 5 flipped: your scan woke it, and red found it",
    "4 WXTMG q4+s h4 x": "WATCHDOG 5 flipped: card 4 died beside it in silence",
    "5 WXMMP m4": "PIN 4 flipped: it was moved",
    "7 DDEWM rs b4 h4 b5 h5 rs": "ECHO 3 flipped: card 5 was the second kill",
    "8 UMWWMS h2 h3 rs": "MUTEX 1 flipped: red found two cards sideways",
    "9 XXMCTW f3+s rh": "CRON 4 flipped: card 3 died beside it",
    "6 MPDDW p1+s h1 x": "PIN 1 flipped: your Permanent kill closed the row up",
    "Mole Run/000 OMMMX b2 h2 rs": "WORM 1 flipped: card 2 touched it",
    "Mole Run/000 OMMMX b1 h1 rs": "WORM 1 flipped: you struck it while it touched a card.",
    "Windmill/000 RMMTX b1 h1 rs": "ROTOR 1 flipped: you struck it as the first or last",
    "Relay Box/000 XMMTW b1 h1 rs rs rh rb": "MOB 2 flipped: it was awake when red came",
    "Throne Hall/000 WMMRMD b1 h1 rs": "WARDEN 1 flipped: you struck it too soon.",
    # A jam that would have saved the player was shredded.
    "2 MXMTW b3 h3": "MOB 3 flipped: shredder 2 tore off its jam",
    "2 MXMTW h3 b3+s x": "MOB 3 flipped: a shredder had torn off its jam, and then your cast",
    "5 WXMMP h4 m3 b3 rh": "MOB 3 flipped: your cast ticked with no jam",
    "5 XMMWP h2 b2 m2": "MOB 3 flipped: a shredder had torn off its jam, and then your cast",
    "5 MXPMW h3 m3": "PIN 4 flipped: a shredder had torn off its jam before you moved it",
    "9 XTMCXW h2 f2+s x": "SHREDDER 1 flipped: tripwire 2 died after a shredder tore its jam off",
    "9 XWMXCT h2 f3+s x": "WARDEN 2 flipped as card 3 died: a shredder had torn off its jam",
    "9 XCMXWT f3+s h2": "CRON 2 flipped as card 3 died: a shredder had torn off its jam",
    "9 XMTXCW f3+s h2": "MOB 2 flipped as card 3 died: a shredder had torn off its jam",
    "Firewall/100 MXSMTW s3 h3 rb": "SENTRY 3 flipped: your scan woke it, and a shredder tore",
    # One that was shredded, but would not have.
    "2 XMMTW h2 b3+s x": "MOB 3 flipped: your cast ticked with no jam",
    "2 XWMMT rs b3 h3 h2 rs x": "WARDEN 2 flipped: it heard card 3 die",
}


def played(text):
    line = parse_any(text)
    return play(at_table(line), " ".join(map(spell, line.moves)), wait=False)


@pytest.mark.parametrize(("text", "sentence"), DEATHS.items())
def test_a_death_names_its_true_cause_even_after_a_power_cut(text, sentence):
    player = played(text)
    after_cut = continued(player)
    assert sentence in after_cut.text
    assert after_cut.pixels == player.wait().pixels
    assert screen(player.keys("a")) in ("Debrief", "Summary")


def test_those_are_all_the_causes():
    causes = {value for name, value in vars(names).items() if name.startswith("BY_")}
    assert {autopsy.cause(played(text).scene.state) for text in DEATHS} == causes


def lesson():
    return follow_guide(Player(scenes.School, 1))


def endless():
    return dive_in(choose(Player(scenes.DiveMenu), "Endless"))


MODES = {
    "dive": (lambda: at_board(1), "Debrief", "DiveMenu"),
    "endless": (endless, "Debrief", "DiveMenu"),
    "lesson": (lesson, "Lesson", "DiveMenu"),
    "descent": (lambda: reach(begun(), "Board"), "Summary", "DescentMenu"),
}


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("button", ["a", "b"])
@pytest.mark.parametrize("ending", ["EXECUTED", "TRACED"])
def test_each_mode_can_be_lost_both_ways(mode, button, ending):
    start, following, _ = MODES[mode]
    player = start()
    while screen(player) != "Ending":
        play(player, "b2 rs" if ending == "EXECUTED" else "rs rh rb")
    assert ending in player.text
    assert screen(player.keys(button)) == following


@pytest.mark.parametrize("mode", MODES)
def test_leaving_does_what_the_pause_menu_says(mode):
    start, _, menu = MODES[mode]
    player = play(start(), "rs")
    state = bytes(player.scene.state)
    promise = player.keys("b up").text
    assert screen(player.keys("a")) == menu
    if "The lesson will end" in promise:
        assert (mode, bookmark.lesson(player.save.dive)) == ("lesson", 0)
    else:
        assert "is saved" in promise
        assert choose(player, "Continue").scene.state == state


@pytest.mark.parametrize(
    ("start", "end", "rows"),
    [
        (
            lambda: at_board(1),
            win,
            {"Next dive": "Page", "Dive again": "Board", "Replay": "Replay", "All": "DiveMenu"},
        ),
        (endless, win, {"Go on": "Briefing", "Replay": "Replay", "All": "DiveMenu"}),
        (
            endless,
            lambda player: play(player, "b1 rs"),
            {"Dive again": "Briefing", "Replay": "Replay", "All": "DiveMenu"},
        ),
    ],
)
def test_each_row_of_a_debrief_leads_where_it_says(start, end, rows):
    for label, scene in rows.items():
        player = end(start()).keys("a")
        assert len(player.scene.rows) == len(rows)
        assert screen(choose(player, label)) == scene


def test_a_review_that_no_reward_waits_on_can_be_left():
    player = win(at_board(1, "MMTW")).keys("a", wait=False)
    assert "Skip" in player.text
    assert screen(player.keys("b", wait=False)) == "Debrief"
    player.keys("down down").keys("a", wait=False)
    assert "Back" in player.text
    assert screen(player.keys("b", wait=False)) == "Debrief"


def test_the_replay_of_a_traced_dive_opens_where_time_ran_short():
    player = choose(play(at_board(1), "rs rh rb " * 8).keys("a"), "Replay")
    assert "Too slow for the trace" in player.text


def test_a_log_that_is_damaged_in_play_earns_no_star_and_no_bonus():
    player = reach(begun(), "Ending")
    player.save.descent[layout.LOG + 5] = 0xFF
    assert "No bonus" in player.keys("a").text
    assert "The move log is damaged" in player.keys("b").text


@pytest.mark.parametrize("text", ["1 MMTW", "10 LMWWG", "Mail Queue/000 MMTX"])
def test_a_recycle_promises_ram_only_when_it_gives_some(text):
    player = at_table(parse_any(text))
    state = player.scene.state
    for token in ("rs", "rh"):
        while player.scene.picker.choice[0] != names.RECYCLE:
            player.keys("right")
        promise, before = player.text, table.ram(state)
        play(player, token)
        assert ("into RAM" if table.ram(state) > before else "for no RAM") in promise
