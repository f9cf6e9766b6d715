from core import scenes
from tests.player import Player
from tests.scenes.dive.diver import at_board, play, save_with_open_dives, until


def tour():
    yield "last_dives", Player(scenes.DiveMenu, save=save_with_open_dives(11))
    yield "open_lesson", Player(scenes.School, 4).keys("a")
    yield "silent_cast", play(at_board(4, "WXTMG"), "q2+s")
    yield "move", play(at_board(5, "WXMMP"), "b2 h2").keys("right a")
    yield "swapping", play(at_board(5, "WXMMP"), "m1", wait=False)
    player = play(at_board(6, "PMDDW"), "b2 h2 rs", wait=False)
    yield "restarted", until(player, "brings it back").tick()
    yield "closed_up", until(play(player, "p3+s h3 x", wait=False), "closes up")
    yield "two_casts", play(at_board(7, "DDEWM"), "s4 b4 h4 b5 h5")
    yield "death_by_echo", play(at_board(7, "DDEWM"), "s4 b4 h4 b5 h5 rs")
    yield "two_jams", play(at_board(8, "MWWUMS"), "h2 h3")
    yield "fast_payment", at_board(9, "XXMCTW").keys("right a right")
    yield "drained", until(play(at_board(10, "LMWWG"), "rs rh rb", wait=False), "drained")
    player = play(at_board(10, "LMWWG"), "b1 h1 rs rs rh uh rs rh")
    yield "ladder", player.keys("right a right")
    yield "more_verbs", play(player.keys("b"), "ub h2 h3").keys("left")
    player = Player(scenes.Direct, "dive", "", 11, "ESWDUP")
    yield "loadout", player
    yield "loadout_with_move", player.keys("right")
    yield "last_briefing", player.keys("b")
    yield "last_roster", player.keys("a")
