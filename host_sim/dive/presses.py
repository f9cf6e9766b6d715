"""Plays moves on the dive screen by buttons, as a practised player would."""

from typing import Any

from core import buttons
from core.scenes.dive.play.picker import parts
from host_sim.support.hands import Hands


def enter_move(hands: Hands, move: int) -> None:
    """Enter a move in the fewest presses. Let its animation finish before entering the next."""
    board: Any = hands.stage.scenes[-1]
    if board.show:
        raise ValueError("the last move is still being shown")
    three = hands.stage.three_buttons
    back, on = (buttons.PREVIOUS, buttons.NEXT) if three else (buttons.LEFT, buttons.RIGHT)
    picker = board.picker
    for _ in parts(move):
        options = picker.options
        wanted = options.index(parts(move)[picker.part])
        ahead = (wanted - options.index(picker.choice[picker.part])) % len(options)
        behind = len(options) - ahead
        for button in [on] * ahead if ahead <= behind else [back] * behind:
            hands.press(button)
        hands.press(buttons.A)
        if board.show:
            return
    raise ValueError("the screen did not take the move")
