"""Plays a terminal's dive by buttons."""

from core import buttons
from core.dive import names, table
from host_sim.bots import presses
from host_sim.dive import catalogue, notation, proofs
from host_sim.dive import presses as dive_presses
from host_sim.support.hands import Hands


def win(hands: Hands) -> None:
    """Follow the proven strategy, which acts only on what the dive has shown, and come back."""
    while presses.showing(hands) != "Board":
        _turn_page(hands)
    state = hands.stage.save.terminal
    kinds = (table.killed_kind(state, slot) for slot in range(table.width(state)))
    row = "".join(names.LETTERS[kind] for kind in kinds)
    with proofs.path(catalogue.dives()[table.dive(state)]).open(encoding="utf-8") as file:
        line = next(line for line in notation.read_lines(file) if line.row == row)
    for move in line.moves:
        dive_presses.enter_move(hands, move)
        presses.settle(hands)
    while any(state):
        _turn_page(hands)


def _turn_page(hands: Hands) -> None:
    hands.press(buttons.A)
    presses.settle(hands)
