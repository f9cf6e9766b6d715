from core import scenes
from tests.player import Player
from tests.scenes.dive.diver import choose, save_with_open_dives, screen


def tour():
    for number in (1, 2, 4, 5, 6, 7, 8, 9, 10):
        player = Player(scenes.DiveMenu, number, save=save_with_open_dives(number))
        yield f"story_{number:02}", choose(player, "Fixed")
        while screen(player) != "Roster":
            player.keys("a")
        yield f"roster_{number:02}", player
