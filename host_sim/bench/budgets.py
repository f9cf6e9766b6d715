"""The budgets, and a figure held against one."""

from typing import NamedTuple

KB = 1024

# The parts of the game, each with the heap that it may keep, in KB.
MENUS = "menus"
DIVE = "dives 1 to 3"
LATER_DIVES = "later dives"
SURVIVAL = "survival"
GROUP = "group play"
CHANGING = "changing games"
USUAL_CAMPAIGN = "day 56"
LONG_CAMPAIGN = "day 560"
SMALL_HEAP = "survival in 120 KB"
HEAP_KEPT = {MENUS: 56, DIVE: 56, LATER_DIVES: 64} | dict.fromkeys(
    (SURVIVAL, GROUP, CHANGING, USUAL_CAMPAIGN, LONG_CAMPAIGN, SMALL_HEAP), 90
)
SMALL_HEAP_FREE = 120 * KB  # about a Pico W's
HEAP_PEAK = 159  # KB: all that CircuitPython has free on a Pico

DIVE_GAME = "dives"
LEAST_HEAP = 90  # KB, in which every game must play
LEAST_HEAP_64_BIT = 134  # on a desktop, where the game takes 1.5 times as much

# What a player feels: the share of presses that reach the glass in time, loading included.
PRESS_MS = {"median press": (0.5, 60), "nine presses in ten": (0.9, 90), "slowest press": (1, 400)}
OWN_PRESS_MS = {
    SURVIVAL: {"nine presses in ten": 65, "slowest press": 140},
    SMALL_HEAP: {"nine presses in ten": 100},
}
CHORE_MS = 60  # a press that comes during one waits for it

FRAMES = {
    "cursor": "a cursor move",
    "press": "a whole screen",
    "tick": "a step of an animation",
    "load": "a screen that loads code",
}
FRAME_MS = {"cursor": 50, "press": 100, "tick": 100, "load": 400}
DIVE_CURSOR_MS = 20
CHANGE_OF_GAME_MS = 1500
COMPACTION_MS = 400
START_TO_TITLE_MS = 1300  # 2.5 s from power-on, less the 1.2 s that CircuitPython takes first

# On a battery: the share of the time that the core runs, and from a press to the game's screen.
AWAKE_PERCENT = {"when idle": 50, "with the screen asleep": 15, "when asleep": 5}
WAKE_MS = 2500 + CHANGE_OF_GAME_MS  # a start, and then the way into a game

# KB that fit beside the most heap that may be kept
GARBAGE = HEAP_PEAK - max(HEAP_KEPT.values())
BUS_BYTES = 1200  # a whole screen, the addresses of its pages and a change of contrast
GROWTH_SCENE = "Board"
GROWTH = 256  # bytes: the collector takes stale words for pointers, so a few blocks come and go
SAVE_BYTES = 1600  # which leaves room in nvm for 100 moves
BUNDLE = 900  # KB of a Pico's 1 MB drive


class Figure(NamedTuple):
    """A measurement that should be at most its budget."""

    name: str
    value: float
    budget: float
    unit: str

    @property
    def is_over(self) -> bool:
        return self.value > self.budget


def kilobytes(name: str, size: int, budget: float) -> Figure:
    return Figure(name, round(size / KB, 1), budget, "KB")


def milliseconds(name: str, micros: int, budget: float) -> Figure:
    return Figure(name, round(micros / 1000, 1), budget, "ms")
