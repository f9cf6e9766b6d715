"""Both games, played through the firmware by nothing but the Waveshare's two switches."""

import pytest

from core import buttons, scenes
from core.survival.terms import phases
from host_sim.bots import by_buttons, presses
from host_sim.bots.sensible import Sensible
from host_sim.dive import notation
from host_sim.dive.presses import enter_move
from host_sim.virtual_board.virtual import VirtualBoard
from tests.scenes.dive.diver import winning_line

SWITCHES = {
    buttons.NEXT: "next",
    buttons.PREVIOUS: "hold:next:460",
    buttons.A: "a",
    buttons.B: "hold:a:460",
}


class Thumbs:
    def __init__(self, *scene):
        self.board = VirtualBoard("waveshare", scene=(scenes.Direct, *scene))
        self.board.settle()
        self.used = set()

    @property
    def stage(self):
        return self.board.stage

    def press(self, button):
        self.used.add(button)
        self.board.play(SWITCHES[button] + " wait:0")

    def wait(self):
        self.board.settle()


@pytest.mark.parametrize("number", [1, 6])
def test_a_dive_is_won(number):
    thumbs = Thumbs("dive", "", number)
    while presses.showing(thumbs) != "Board":
        thumbs.board.play("a")
    for token in winning_line(thumbs.stage.save.dive).split():
        enter_move(thumbs, notation.parse_move(token))
        thumbs.wait()
    assert "CLEARED" in " ".join(thumbs.board.words())


def test_a_week_is_survived():
    thumbs, bot = Thumbs("survival"), Sensible()
    while (game := by_buttons.settle(thumbs)).phase != phases.OVER and game.day <= 7:
        presses.enter_move(thumbs, *bot.choose(game))
    assert game.day == 8
    assert thumbs.used == SWITCHES.keys()
