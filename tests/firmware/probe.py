"""A scene that does what a test tells it, so the firmware is tested apart from the games."""

from core.save.store import Save
from core.stage import Scene
from host_sim.virtual_board.virtual import VirtualBoard

BOARDS = ("pico", "macropad", "featherwing")


class Probe(Scene):
    def __init__(self, stage):
        super().__init__(stage)
        self.presses = []
        self.ticks = 0
        self.pixels = bytes(range(256)) * 4
        self.on_press = lambda: None

    def press(self, button):
        self.presses.append(button)
        self.on_press()

    def tick(self):
        self.ticks += 1

    def draw(self, canvas):
        canvas.pixels[:] = self.pixels


class LoggedSave(Save):
    """Notes each call, with what `observe` sees at that moment."""

    def __init__(self):
        super().__init__()
        self.calls = []
        self.observe = lambda: None

    def commit(self):
        self.calls.append(("commit", self.observe()))

    def tidy(self):
        self.calls.append(("tidy", self.observe()))


def probed(profile="pico", **options):
    board = VirtualBoard(profile, scene=(Probe,), **options)
    return board, board.stage.scenes[-1]
