import pytest

from core.buttons import DOWN, LEFT, NEXT, PREVIOUS, RIGHT, UP, A, B
from tests.firmware.probe import probed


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
