"""Records week.keys afresh from the bot, for `make campaign`.

It keeps the seed if its week still holds all that `eventful` asks for, and else finds another.
"""

import textwrap
from collections import Counter
from pathlib import Path

from core import buttons
from core.survival.state.campaign import Campaign
from core.survival.terms import balance, events, tallies
from host_sim.bots import by_buttons, games, party_presses
from host_sim.bots.sensible import Sensible
from host_sim.profiles.profile_file import SIX_BUTTONS
from host_sim.virtual_board import script
from host_sim.virtual_board.virtual import VirtualBoard

SCRIPT = Path(__file__).with_name("week.keys")
# From the title: Group play, New party, three survivors, Begin.
OPENING = "a down down a a right up a"
MOST_SEEDS = 5000
KEY_NAMES = {getattr(buttons, name.upper()): name for name in SIX_BUTTONS}


class Hands:
    """Works a whole board, and notes the keys."""

    def __init__(self, seed):
        self.board = VirtualBoard(seed=seed)
        self.board.play(OPENING)
        self.stage = self.board.stage
        self.keys = OPENING.split()

    def press(self, button):
        self.keys.append(KEY_NAMES[button])
        self.board.play(self.keys[-1])


def eventful(happened):
    """Say whether a week had an Assist, a gift, a fight, an encounter and its Shift."""
    seen = Counter(event.kind for event in happened)
    kinds = events.ASSISTED, events.GAVE, events.WON, events.CHOSE, events.SHIFTED
    return all(seen[kind] for kind in kinds) and seen[events.MORNING] == balance.WEEK


def load():
    """Return the recording's seed and steps."""
    recording = script.parse(SCRIPT.read_text(encoding="utf-8"), SCRIPT.name)
    return int(recording.settings["seed"]), recording.steps


def find():
    for seed in [load()[0], *range(MOST_SEEDS)]:
        hands = Hands(seed)
        game = Campaign(bytearray(hands.stage.save.campaign))
        week = games.moves(game, Sensible(), balance.WEEK)
        happened = [event for _, told in week for event in told]
        if eventful(happened) and not game.tally(tallies.DIVES):
            return seed, hands
    raise SystemExit(f"\nNone of {MOST_SEEDS} seeds has such a week.")


def record():
    seed, hands = find()
    bot = Sensible()
    lines = [
        "# A week for three, played by the bot. `make campaign` records it.",
        f"seed:{seed}",
    ]
    day = 1
    while day <= balance.WEEK:
        by_buttons.settle(hands)
        game = Campaign(bytearray(hands.stage.save.campaign))
        if game.day > day:
            lines += [f"# Day {day}", *textwrap.wrap(" ".join(hands.keys), 100)]
            day, hands.keys = game.day, []
        else:
            party_presses.enter_move(hands, *bot.choose(game))
    SCRIPT.write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(f"seed:{seed} is in {SCRIPT}")
