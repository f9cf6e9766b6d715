from core import scenes
from tests.player import Player
from tests.scenes.dive.diver import at_board, choose, follow_guide, play, screen, win


def splash(player):
    while screen(player) != "Ending":
        player.tick()
    return player


def tour():
    player = splash(play(at_board(1, "MMTW"), "b1 h1 rs b3 h3 rs", wait=False))
    yield "executed", player
    yield "death_by_warden", player.wait()
    yield "debrief_after_death", player.keys("a")
    yield "reviewing", player.keys("down").keys("a", wait=False)
    yield "replay_of_a_gamble", player.wait()
    yield "replay_end", player.keys("left")
    yield "death_by_tick", play(at_board(1, "MMTW"), "b3 rs")
    yield "death_by_jam", play(at_board(1, "MMTW"), "h3 rs rb")
    yield "death_by_shredder", play(at_board(2, "MXMTW"), "b3 h3")
    yield "death_by_sentry", play(at_board(3, "MXTWSM"), "s6 rh rb")
    player = splash(play(at_board(1, "MMTW"), "rs rh rb " * 8, wait=False))
    yield "traced", player
    yield "found", player.wait()
    line = "s4 rh rb b4 h4 rs b1 h1 rs b2 h2 rs b3 h3 rs"
    player = splash(play(at_board(1, "MMTW"), line, wait=False))
    yield "cleared", player
    yield "won", player.wait()
    yield "debrief_after_win", player.keys("a")
    yield "replay_of_a_clean_dive", choose(player, "Replay")
    line = "b4 h4 rs b1 h1 rs b2 h2 rs b3 h3 rs"
    yield "debrief_after_a_gamble", play(at_board(1, "MMTW"), line).keys("a")
    yield "death_by_a_slide", play(at_board(6, "MPDDW"), "p1+s h1 x")
    yield "death_by_a_torn_shield", play(at_board(9, "XWMXCT"), "h2 f3+s x")
    player = win(at_board(4, seed=2))
    yield "replace_a_win", Player(scenes.Direct, "dive", "", 1, save=player.save).wait()
    yield "reviewing_for_a_star", win(at_board(4)).keys("a", wait=False)
    yield "debrief_of_a_locked_dive", win(at_board(4)).keys("a")
    player = follow_guide(Player(scenes.School, 1))
    yield "death_in_a_lesson", play(player, "b2 rs")
    yield "lesson_to_continue", choose(player.power_cycle().keys("a"), "Dive")
    yield "replace_a_lesson", Player(scenes.School, 2, save=player.save)
