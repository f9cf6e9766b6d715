import pytest

from core.buttons import DOWN, LEFT, NEXT, PREVIOUS, RIGHT, UP, A, B
from host_sim.virtual_board.circuit import Circuit
from tests.firmware.probe import probed, rewired


@pytest.mark.parametrize(
    ("profile", "keys", "presses"),
    [
        ("pico", "up down left right a b", [UP, DOWN, LEFT, RIGHT, A, B]),
        ("macropad", "up down left right a b", [UP, DOWN, LEFT, RIGHT, A, B]),
        ("pico", "hold:down:390", [DOWN]),
        ("pico", "hold:down:700", [DOWN] * 4),
        ("pico", "hold:a:2000 hold:b:2000", [A, B]),
        ("pico", "press:up press:left wait:450 release:up release:left", [UP, LEFT, LEFT]),
        ("pico", "press:a release:a press:b release:b press:a release:a", [A, B, A]),
        ("featherwing", "previous next a", [PREVIOUS, NEXT, A]),
        ("featherwing", "up left down right b", [PREVIOUS, PREVIOUS, NEXT, NEXT, B]),
        ("featherwing", "hold:a:390 hold:a:420 hold:a:5000", [A, B, B]),
        ("featherwing", "hold:b:100", [B]),
        ("featherwing", "hold:next:700", [NEXT] * 4),
        ("featherwing", "press:a wait:50 press:next wait:50 release:a release:next", [A, NEXT]),
        ("waveshare", "next a previous b", [NEXT, A, PREVIOUS, B]),
        ("waveshare", "up left down right", [PREVIOUS, PREVIOUS, NEXT, NEXT]),
        ("waveshare", "hold:next:390 hold:next:790", [NEXT, PREVIOUS]),
        ("waveshare", "hold:next:1300", [PREVIOUS] * 3),
        ("waveshare", "press:next wait:50 press:a wait:50 release:next release:a", [NEXT, A]),
        ("waveshare", "press:a wait:50 press:next wait:450 release:a release:next", [A, PREVIOUS]),
        ("retrogaming", "up down left right a b", [UP, DOWN, LEFT, RIGHT, A, B]),
        ("picosystem", "previous next a b", [LEFT, RIGHT, A, B]),
    ],
)
def test_keys_become_presses(profile, keys, presses):
    board, probe = probed(profile)
    board.play(keys)
    assert probe.presses == presses


@pytest.mark.parametrize(("profile", "key", "press"), [("pico", "up", UP), ("featherwing", "a", A)])
def test_a_tap_that_ends_during_a_long_stall_is_not_a_hold(profile, key, press):
    board, probe = probed(profile)
    board.play(f"press:{key} wait:50")
    board.circuit.ms += 1000
    board.play(f"release:{key} wait:2000")
    assert probe.presses == [press]


@pytest.mark.parametrize("wired_high", [False, True])
@pytest.mark.parametrize("said_high", [False, True])
def test_buttons_are_dead_unless_the_profile_says_how_they_are_wired(wired_high, said_high):
    circuit = Circuit.of(rewired(active_high=wired_high))
    board, probe = probed(rewired(active_high=said_high), circuit=circuit)
    board.play("up a")
    assert probe.presses == ([UP, A] if wired_high == said_high else [])
