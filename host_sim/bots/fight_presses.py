"""Plays a fight's moves by buttons."""

from typing import Any

from core import buttons
from core.scenes.survival.fight.choices import COLUMNS, MORE
from host_sim.support.hands import Hands


def enter_move(hands: Hands, action: object, arg: int = 0) -> bool:
    """Make a move if the fight's screen has it, and say so. If not, open the list of the rest."""
    screen: Any = hands.stage.scenes[-1]
    if type(screen).__name__ != "Fight":
        return False
    moves = [choice and choice[3:] for choice in screen.sight.choices]
    found = (action, arg) in moves
    goal = moves.index((action, arg) if found else (MORE, 0))
    while screen.cursor != goal:
        hands.press(
            _toward(hands, screen.cursor, goal, [at for at, move in enumerate(moves) if move])
        )
    hands.press(buttons.A)
    return found


def _toward(hands: Hands, cursor: int, goal: int, stops: list[int]) -> int:
    ahead = (stops.index(goal) - stops.index(cursor)) % len(stops)
    forward = ahead <= len(stops) - ahead
    if hands.stage.three_buttons:
        return buttons.NEXT if forward else buttons.PREVIOUS
    if min(ahead, len(stops) - ahead) > 1 and cursor // COLUMNS != goal // COLUMNS:
        return buttons.DOWN
    return buttons.RIGHT if forward else buttons.LEFT
