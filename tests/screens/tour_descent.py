from core import scenes
from tests.player import Player
from tests.scenes.descent.descender import at_row, reach
from tests.scenes.dive.diver import choose, play, save_with_open_dives


def tour():
    player = Player(scenes.DiveMenu, save=save_with_open_dives(4))
    yield "list_of_dives", player.keys("down down down down")
    yield "front_page", player.keys("a")
    yield "no_scores", choose(player, "Best")
    yield "code", choose(player.keys("b"), "Enter").keys("up a down a")
    yield "welcome", choose(player.keys("b b b"), "New")
    yield "welcome_kill", player.keys("a")
    yield "first_fork", player.keys("a")
    yield "new_process", player.keys("a")
    yield "law", player.keys("b down a")
    yield "first_move", player.keys("a")
    yield "quick_kill", player.keys("left left")
    yield "quick_kill_aim", player.keys("a right")
    yield "tally", reach(player.keys("b"), "Tally")
    yield "shop", reach(player, "Shop")
    yield "upgrade", player.keys("a")
    yield "fork", reach(player, "Fork")
    yield "pause", reach(player, "Board").keys("b")
    yield "codex", choose(player, "Codex")
    yield "won", reach(player.keys("b b"), "Summary")
    reach(choose(player.keys("a"), "New"), "Tally")
    yield "replace", choose(reach(player, "Fork").keys("b"), "New")
    yield "lost", play(reach(player, "Board"), "b1 rs").keys("a")
    yield "best_five", choose(player.keys("a"), "Best")
    player = at_row(8, kit=8)
    yield "last_fork", player
    yield "largest_hand", reach(player, "Board").keys("left")
    yield "most_verbs", reach(at_row(8, kit=20), "Board").keys("left left")
    yield "last_tally", reach(player, "Tally")
    yield "replace_a_win", choose(Player(scenes.DescentMenu, save=player.save), "New")
    yield "twins", reach(at_row(5, kit=3, ram=20), "Shop").keys("down a")
    yield "no_more_ram", play(reach(at_row(0, kit=0), "Board"), "rs").keys("left right")
