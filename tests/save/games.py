"""The sample saves, and a quick random player for them."""

from functools import cache
from pathlib import Path

from core import buttons
from core.save.store import Save
from core.scenes import saved_games
from host_sim.saves import save_file

TESTS = Path(__file__).parents[1]
UNSOUND = Path(__file__).parent / "samples" / "unsound"
SOUND = sorted(path for path in TESTS.rglob("*.sav") if path.parent != UNSOUND)
GAMES = {
    name: getattr(saved_games, name.upper())
    for name in ("dive", "descent", "campaign", "terminal", "table")
}
KEYS = (buttons.A,) * 5 + (buttons.B, buttons.UP, buttons.DOWN, buttons.LEFT, buttons.RIGHT)
MOST_TICKS = 2000

_load = cache(save_file.load)


class Memory:
    """A storage that holds one log."""

    room = 0

    def __init__(self, log):
        self.log = log

    def copies(self):
        yield self.log, False

    def resume(self, length):
        self.room = 1 << 20

    def append(self, record):
        self.log += record

    def replace(self, log):
        self.log = log
        self.resume(len(log))


def sample(path):
    save = Save()
    for section, stored in zip(save.sections, _load(path).sections, strict=True):
        section[:] = stored
    return save


def damaged(save):
    return [name for name, game in GAMES.items() if saved_games.is_damaged(save, game)]


def press(stage, button):
    """Press, and draw the picture that follows and the one on which its animation ends."""
    stage.press(button)
    stage.draw()
    for _ in range(MOST_TICKS):
        if not stage.wait_ms:
            break
        stage.elapse(stage.wait_ms)
    else:
        raise AssertionError("an animation never ends")
    if stage.dirty:
        stage.draw()
