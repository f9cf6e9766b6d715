"""CircuitPython 9 has 1,536 bytes for all the calls in progress, and CPython hides that."""

import sys
from inspect import CO_GENERATOR
from random import Random
from traceback import extract_stack

import pytest

from core.survival.terms import actions, phases
from host_sim.bots import party_presses
from tests.scenes.survival.test_honesty import Witness, is_on_screen
from tests.survival import positions

# For the stage and all above it. The main loop, and loading a module, take the rest.
MOST_BYTES = 1200
FRAME_HEADER = 20
WORD = 4


def stack_bytes(frame):
    """Estimate a board's stack from CPython's frames. A generator's frame lies on the heap."""
    size = 0
    while frame and frame.f_globals["__name__"].startswith("core."):
        code = frame.f_code
        words = code.co_nlocals + len(code.co_cellvars + code.co_freevars) + code.co_stacksize
        if not code.co_flags & CO_GENERATOR:
            size += -(-(FRAME_HEADER + WORD * words) // (2 * WORD)) * 2 * WORD
        if code.co_name == "<module>":
            return 0
        frame = frame.f_back
    return size


@pytest.mark.parametrize("seats", [1, 4])
def test_no_press_nests_its_calls_too_deep(seats):
    random, deepest = Random(seats), (0, "")

    def measure(frame, event, _):
        nonlocal deepest
        if event == "call" and (size := stack_bytes(frame)) > deepest[0]:
            deepest = size, " ".join(call.name for call in extract_stack(frame, 20))

    for game in positions.positions(seats, seats, 70):
        move = random.choice(positions.moves(game, random))
        can_enter = move[0] not in (actions.CONTINUE, actions.JACK_OUT, actions.GO)
        if can_enter and game.phase != phases.CREATE and is_on_screen(game, move):
            sys.setprofile(measure)
            try:
                player = Witness(game)
                party_presses.enter_move(player, *move)
                party_presses.settle(player)
            finally:
                sys.setprofile(None)
    assert MOST_BYTES * 3 // 4 < deepest[0] <= MOST_BYTES, deepest[1]
