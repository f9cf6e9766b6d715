"""Records the campaign that the tests replay: `make campaign` after any change to the rules.

It looks for a seed on which a bot, with a bionic and a mutation, kills the Guardian. Then it plays
that game again by buttons, and writes them as a script for `thirdbeat run --script`.
"""

import argparse
import sys
from pathlib import Path

from host_sim import packing

packing.install()  # the rules read their tables as they are imported

from core import buttons  # noqa: E402
from core.stage import Stage  # noqa: E402
from core.survival.state.campaign import Campaign  # noqa: E402
from core.survival.terms import events, phases  # noqa: E402
from host_sim.bots import games, presses  # noqa: E402
from host_sim.bots.others import Scholar  # noqa: E402
from host_sim.virtual_board.virtual import VirtualBoard  # noqa: E402

LAST_DAY = 90
MOST_SEEDS = 2000
KEY_NAMES = {
    getattr(buttons, name.upper()): name for name in ("up", "down", "left", "right", "a", "b")
}


class _Hands:
    """A board's stage, and the keys pressed on it so far."""

    def __init__(self, seed: int) -> None:
        board = VirtualBoard("pico", seed=seed, scene=("core.scenes.direct", "survival"))
        board.settle()
        self.stage: Stage = board.stage
        self.keys: list[str] = []

    def press(self, button: int) -> None:
        while self.stage.wait_ms:
            self.stage.elapse(self.stage.wait_ms)
        self.keys.append(KEY_NAMES[button])
        self.stage.press(button)


def wins(seed: int) -> bool:
    """Say whether the bot wins the campaign that a board deals from a seed."""
    game = Campaign(bytearray(_Hands(seed).stage.save.campaign))
    told = (event for _, happened in games.moves(game, Scholar(), LAST_DAY) for event in happened)
    return any(event.kind == events.VICTORY for event in told)


def record(seed: int) -> str:
    """Return the script of a campaign that the bot wins, a day to a line."""
    hands, bot = _Hands(seed), Scholar()
    lines = ["# Written by `make campaign`.", f"seed:{seed} survival"]
    day = 1
    while game := presses.settle(hands):
        if game.day != day or game.phase == phases.VICTORY:
            lines.append(f"{' '.join(hands.keys)}  # day {day}")
            hands.keys, day = [], game.day
        if game.phase == phases.VICTORY:
            break
        presses.enter_move(hands, *bot.choose(game))
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Record a won campaign as a key script.")
    parser.add_argument("script", type=Path)
    script = parser.parse_args().script
    seed = next(filter(wins, range(1, MOST_SEEDS + 1)), None)
    if seed is None:
        sys.exit(f"the bot wins none of the first {MOST_SEEDS} seeds")
    script.write_text(record(seed), encoding="utf-8")
    print(f"seed {seed} is in {script}")


if __name__ == "__main__":
    main()
