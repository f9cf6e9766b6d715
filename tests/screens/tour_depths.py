from core import scenes
from core.descent import layout
from tests.dive.playing import parse_any
from tests.player import Player
from tests.scenes.descent.descender import at_row, at_table, reach
from tests.scenes.dive.diver import choose, follow_guide, play, until


def tour():
    player = reach(at_row(8, kit=0), "Ending")
    yield "depth_opens", player
    yield "deeper", reach(player, "Summary").keys("a")
    yield "list", choose(player, "Depths")
    yield "front_page", player.keys("a")
    yield "code", choose(player, "Enter")
    player.save.descent[layout.MET] = 1
    yield "welcome", choose(player.keys("b"), "New")
    yield "welcome_time", player.keys("a")
    yield "welcome_sweep", player.keys("a")
    yield "fork", player.keys("a")
    yield "worm", player.keys("a")
    yield "worm_lesson", player.keys("a")
    yield "worm_in_sight", follow_guide(player)
    choose(player.keys("b"), "Leave")
    yield "sweep", reach(player, "Board").keys("left left left")
    yield "sweep_aim", player.keys("a")
    yield "pause", player.keys("b b")
    yield "give_up", choose(player, "Give up")
    yield "tally", reach(player.keys("b"), "Tally")
    yield "shop", reach(player, "Shop")
    yield "gave_up", choose(reach(player, "Board").keys("b"), "Give up").keys("a")
    yield "best_three", player.keys("b")
    player = at_row(5, kit=0, depth=2)
    player.save.descent[layout.MET] = 1
    yield "rotor", player.keys("a")
    player = Player(scenes.DescentMenu, save=player.save)
    yield "rotor_lesson", choose(player, "Lesson")
    player = at_table(parse_any("Windmill/000 XMMTR"))
    yield "turning", until(play(player, "b1 h1 rs", wait=False), "The row turns")
    yield "turned", player.wait()
    yield "rotor_flips", play(player, "b2 h2 rs")
    yield "killer", player.keys("a b a a a")
    yield "woken", play(at_table(parse_any("Relay Box/000 XMMTW")), "b1 h1 rs")
    for depth in range(1, layout.DEPTHS):
        player = at_row(5, kit=13, ram=12, depth=depth)
        yield f"last_fork_{depth}", player
        yield f"rule_{depth}", player.keys("a")
    yield "two_laws", player.keys("a")
