"""The presses that a scene can receive."""

from typing import Final

UP: Final = 0
DOWN: Final = 1
LEFT: Final = 2
RIGHT: Final = 3
# A three-button board sends these two in place of the four directions.
PREVIOUS: Final = 4
NEXT: Final = 5
A: Final = 6
B: Final = 7


def step(button: int) -> int:
    """Return the way that a press moves along a plain list: -1, 1, or 0 for A and B."""
    if button >= A:
        return 0
    return 1 if button in (DOWN, RIGHT, NEXT) else -1
