"""Writes the key script of a winning Descent, for `thirdbeat solve --descent`."""

import textwrap

from core import buttons, scenes
from core.descent import path, run
from core.dive import codes
from core.save.store import Save
from core.stage import Stage
from host_sim import packing
from host_sim.descent_player.player import Descender
from host_sim.descent_tables.codes import tokens
from host_sim.profiles import profile_file
from host_sim.virtual_board.virtual import VirtualBoard

_KEYS = {
    buttons.DOWN: "down",
    buttons.LEFT: "left",
    buttons.RIGHT: "right",
    buttons.A: "a",
    buttons.B: "b",
}


class Typist:
    """Presses the buttons of a Descent begun from a code, and keeps their names."""

    def __init__(self, symbols: str, depth: int = 0) -> None:
        self.stage = Stage(Save(), b"", False)
        self.stage.start(scenes.Direct, "descent", symbols, depth)
        self.keys: list[str] = []

    def press(self, button: int) -> None:
        self.keys.append(_KEYS[button])
        self.stage.press(button)


def code_of(seed: int) -> str:
    """Return the digits of the Descent that `run --descent --seed` begins."""
    board = VirtualBoard(
        profile_file.load(profile_file.DEFAULT),
        seed=seed,
        open_save=Save,
        scene=(scenes.Direct, "descent"),
    )
    return codes.spell(run.code(board.stage.save.descent), path.CODE_LENGTH)


def winning_script(seed: int, symbols: str = "", depth: int = 0) -> str:
    """Return a script that wins, on a new save, the Descent of a code or else of the seed."""
    packing.install()
    typist = Typist(symbols or code_of(seed), depth)
    Descender(typist).play()
    start = [f"seed:{seed}"] * (not symbols) + tokens(symbols, depth)
    return " ".join(start) + "\n" + textwrap.fill(" ".join(typist.keys), 100)
