"""Plays a fight's moves by buttons."""

from typing import Any

from core import buttons
from core.scenes.survival.fight import hand
from core.scenes.survival.fight.choices import MORE
from core.survival.state.survivor import bits
from core.survival.terms import actions
from host_sim.support.hands import Hands


def enter_move(hands: Hands, action: object, arg: int = 0) -> bool:
    """Make a move if the fight's screen has it, and say so. If not, open the list of the rest."""
    screen: Any = hands.stage.scenes[-1]
    if type(screen).__name__ != "Fight":
        return False
    picked = arg // actions.PICKED if action in (actions.ATTACK, actions.FOIL) else 0
    for slot in bits(picked):
        _point(hands, screen, hand.FIRST + slot)
        hands.press(buttons.A)
    moves = [choice and choice.move for choice in screen.sight.choices]
    found = (action, arg) in moves
    goal = moves.index((action, arg) if found else (MORE, 0))
    _point(hands, screen, goal)
    hands.press(buttons.A)
    return found


def _point(hands: Hands, screen: Any, goal: int) -> None:
    """Take the cursor to a stop by the fewest presses."""
    directions = (buttons.RIGHT, buttons.LEFT, buttons.DOWN, buttons.UP)
    keys = (buttons.NEXT, buttons.PREVIOUS) if hands.stage.three_buttons else directions
    ways: list[tuple[int, tuple[int, ...]]] = [(screen.cursor, ())]
    for cursor, way in ways:
        if cursor == goal:
            for key in way:
                hands.press(key)
            return
        for key in keys:
            reached = hand.moved(screen.sight, screen.game, cursor, key)
            if reached not in dict(ways):
                ways.append((reached, (*way, key)))
    raise ValueError(f"a fight has no stop {goal}")
