"""Records the campaign that the tests replay: `make campaign` after any change to the rules.

It plays some seeds with the sensible bot, and takes a win from the middle, by its day and then
by its presses. It writes that game's buttons as a script for `thirdbeat run --script`.
"""

import argparse
import sys
from pathlib import Path
from statistics import median

from core import buttons, scenes
from core.stage import Stage
from core.survival.state.campaign import Campaign
from core.survival.terms import phases
from host_sim import packing
from host_sim.bots import by_buttons, games, table
from host_sim.bots.sensible import Sensible
from host_sim.virtual_board.virtual import VirtualBoard

SEEDS = 40
MIDDLE_SEEDS = 9
KEY_NAMES = {
    getattr(buttons, name.upper()): name for name in ("up", "down", "left", "right", "a", "b")
}


class _Hands:
    """A board's stage, and the keys pressed on it so far."""

    def __init__(self, seed: int) -> None:
        board = VirtualBoard("pico", seed=seed, scene=(scenes.Direct, "survival"))
        board.settle()
        self.stage: Stage = board.stage
        self.keys: list[str] = []

    def press(self, button: int) -> None:
        while self.stage.wait_ms:
            self.stage.elapse(self.stage.wait_ms)
        self.keys.append(KEY_NAMES[button])
        self.stage.press(button)


def typical_seeds() -> list[int]:
    """Return the seeds that the bot wins, those nearest the median day first."""
    days = {}
    for seed in range(1, SEEDS + 1):
        game = Campaign(bytearray(_Hands(seed).stage.save.campaign))
        if day := games.outcome(game, Sensible(), table.LAST_DAY).won_on:
            days[seed] = day
    middle = median(days.values() or [0])
    return sorted(days, key=lambda seed: abs(days[seed] - middle))


def record(seed: int) -> str | None:
    """Return the script of a seed's campaign, a day to a line, or None if it is not won."""
    hands, bot = _Hands(seed), Sensible()
    lines = ["# Written by `make campaign`.", f"seed:{seed} survival"]
    day = 1
    while (game := by_buttons.settle(hands)).phase != phases.OVER and day <= table.LAST_DAY:
        if game.day != day or game.phase == phases.VICTORY:
            lines.append(f"{' '.join(hands.keys)}  # day {day}")
            hands.keys, day = [], game.day
        if game.phase == phases.VICTORY:
            return "\n".join(lines) + "\n"
        by_buttons.take_turn(hands, game, bot)
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description="Record a won campaign as a key script.")
    parser.add_argument("script", type=Path)
    script = parser.parse_args().script
    packing.install()
    wins = filter(None, map(record, typical_seeds()[:MIDDLE_SEEDS]))
    by_presses = sorted(wins, key=lambda keys: len(keys.split()))
    if not by_presses:
        sys.exit(f"the bot wins none of the first {SEEDS} seeds")
    recorded = by_presses[len(by_presses) // 2]
    script.write_text(recorded, encoding="utf-8")
    print(f"{recorded.splitlines()[1]} is in {script}")


if __name__ == "__main__":
    main()
