"""A scene that does what a test tells it, so the firmware is tested apart from the games."""

from dataclasses import replace

from core.save.store import Save
from core.stage import Scene
from host_sim.profiles import profile_file
from host_sim.virtual_board.virtual import VirtualBoard

BOARDS = ("pico", "macropad", "featherwing")

SPI = {"SDA": None, "SCL": None, "SCK": "GP18", "MOSI": "GP19", "DC": "GP20", "CS": "GP17"}


def rewired(name="pico", parts=(), **settings):
    """A shipped profile with some of its pins and settings changed."""
    profile = profile_file.load(name)
    return replace(profile, parts={**profile.parts, **dict(parts)}, **settings)


def built_in(display):
    """A board that we do not know, with this display built in."""
    return rewired("macropad", display=display, board_ids=("other",))


NO_BITOPS = rewired("featherwing", board_ids=("other",))
WIRINGS = {
    f"{display} on {bus}": rewired(display=display, parts=parts)
    for display in ("ssd1306", "ssd1309", "sh1106", "sh1107")
    for bus, parts in {
        "I2C": {},
        "I2C with reset": {"RESET": "GP21"},
        "SPI with reset": SPI | {"RESET": "GP21"},
        "SPI without CS": SPI | {"CS": None},
    }.items()
}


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
