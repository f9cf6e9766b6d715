from core import scenes
from tests.player import Player
from tests.scenes.dive.diver import choose, play, save_with_open_dives


def tour():
    player = Player(scenes.DiveMenu)
    yield "dives_for_a_newcomer", player
    yield "tunnel", player.keys("a", wait=False)
    yield "tutorial_speech", player.wait()
    yield "tutorial_guide", player.keys("a a left")
    player = Player(scenes.DiveMenu, save=save_with_open_dives(3))
    yield "dives", player
    yield "page", player.keys("a")
    yield "story", choose(player, "Fixed")
    yield "law", player.keys("a")
    yield "roster", player.keys("left")
    yield "pause", play(player.keys("a"), "s1").keys("b")
    yield "codex", choose(player, "Codex")
    yield "codex_entry", player.keys("a")
    player.keys("b b b")
    yield "replace", choose(choose(choose(player.keys("b"), "Leave"), "Dive 1"), "New")
    yield "code", choose(player.keys("b b"), "Enter").keys("up a down a up up")
