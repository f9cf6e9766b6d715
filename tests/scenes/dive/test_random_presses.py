import random

import pytest

from core import buttons, scenes
from tests.player import Player
from tests.scenes.dive.diver import DIVES, save_with_open_dives, screen

PRESSES = [buttons.A] * 5 + [buttons.RIGHT] * 2 + [buttons.LEFT, buttons.DOWN, buttons.B]


@pytest.mark.parametrize("number", DIVES)
def test_random_presses_keep_every_picture_whole(number):
    """The player checks each frame's layout, and each repaint against a whole draw."""
    chance = random.Random(number)
    player = Player(scenes.DiveMenu, number, save=save_with_open_dives(DIVES[-1]), seed=number)
    visited = set()
    for _ in range(250):
        player.press(chance.choice(PRESSES))
        while player.stage.wait_ms and chance.random() < 0.7:
            player.tick()
        if screen(player) == "MainMenu":
            player = Player(scenes.DiveMenu, number, save=player.save)
        visited.add(screen(player))
    assert visited & {"Board", "Lesson"}
