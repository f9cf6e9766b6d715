import pytest

from host_sim.support.errors import UserError
from host_sim.virtual_board import script
from host_sim.virtual_board.script import Hold, Switch, Wait
from tests.firmware.probe import probed


@pytest.mark.parametrize(
    "text",
    [
        "a hold:up:500 wait:20 press:b",
        "A,\tHold:UP:500,,WAIT:20, Press:B,",
        "\ufeff# a comment, with b in it\r\n\r\na#\r\n  hold:up:500 # more\r\nwait:020\rpress:b",
        "a\N{NO-BREAK SPACE}hold:up:500; wait:20;press:b\n",
    ],
)
def test_a_script_as_people_type_it(text):
    steps = script.parse(text, "keys").steps
    assert steps == [Hold("a"), Hold("up", 500), Wait(20), Switch("b", True)]


@pytest.mark.parametrize(
    "token",
    [
        *("jump", "wait", "wait:", "wait:-1", "wait:1.5", "wait:\N{SUPERSCRIPT TWO}", "a:1"),
        *("hold:a", "hold:x:5", "hold:a:5:5", "press:x", "seed:1", "wait:99999999999"),
    ],
)
def test_a_bad_token_names_its_line_and_itself(token):
    with pytest.raises(UserError) as caught:
        script.parse(f"a\r\n\r\nb {token} a", "keys")
    assert str(caught.value).startswith(f"keys, line 3: {token!r}: ")


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("a " * 100_001, "100,000 keys"),
        ("wait:3600000 " * 13, "12 hours"),
        (" " * 4_000_001, "4,000,000 characters"),
    ],
    ids=["keys", "hours", "characters"],
)
def test_limits(text, limit):
    with pytest.raises(UserError, match=limit):
        script.parse(text, "keys")


@pytest.mark.parametrize(
    ("keys", "ticks"), [("a", 1), ("a a", 2), ("a wait:100", 0), ("a wait:0 a", 1)]
)
def test_animations_finish_unless_the_script_times_them(keys, ticks):
    board, probe = probed()
    probe.on_press = lambda: board.stage.after(1000)
    board.play(keys)
    assert probe.ticks == ticks
