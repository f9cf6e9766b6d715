"""Switches that chatter for 30 ms, and keys that stick, on both runtimes."""

import random

import pytest

from core import settings
from core.buttons import DOWN, NEXT, PREVIOUS, A, B
from core.save.store import Save
from firmware.buttons import HOLD_MS, REPEAT_MS, STUCK_MS
from firmware.codes import NOTHING
from firmware.loop import SLEEP_AFTER_MS
from host_sim.virtual_board.virtual import VirtualBoard
from tests.firmware.machine import Pico
from tests.firmware.probe import probed, rewired

CHATTER_MS = 30
SCAN_MS = 4


def chatter(chance, start, closed):
    """Return the times and levels of one change, which bounces up to the very end."""
    times = [0, *sorted(chance.sample(range(1, CHATTER_MS), 2 * chance.randrange(7) + 1)), 30]
    return [(start + ms, closed == (count % 2 == 0)) for count, ms in enumerate(times)]


def taps(chance, count, down_ms, up_ms):
    starts = range(100, 100 + count * (down_ms + up_ms), down_ms + up_ms)
    return [
        edge
        for start in starts
        for edge in chatter(chance, start, True) + chatter(chance, start + down_ms, False)
    ]


def on_circuitpython(edges, looks_every):
    """Return each event with the time at which the loop got it."""
    board, _ = probed()
    circuit, hardware, levels = board.circuit, board.loop.hardware, dict(edges)
    start, closed, events = circuit.ms, False, []
    for ms in range(edges[-1][0] + 500):
        circuit.ms, closed = start + ms, levels.get(ms, closed)
        if ms % SCAN_MS == 0:
            circuit.bounce("GP14", closed, circuit.ms)
        if ms % looks_every == 0:
            events += [(ms, event & 1) for event in iter(hardware.key_event, NOTHING)]
    return events


def on_micropython(edges, looks_every):
    pico, levels, events = Pico(rewired()), dict(edges), []
    start = pico.circuit.ms
    for ms in range(edges[-1][0] + 500):
        pico.circuit.ms = start + ms
        if ms in levels:
            pico.toggle("GP14", 0)
        if ms % looks_every == 0:
            events += [(ms, pressed) for _, pressed in pico.events()]
    return events


both_runtimes = pytest.mark.parametrize("runtime", [on_circuitpython, on_micropython])


@both_runtimes
@pytest.mark.parametrize("looks_every", [1, 250], ids=["idle", "busy"])
@pytest.mark.parametrize(("down_ms", "up_ms"), [(120, 300), (70, 70)], ids=["slow", "quick"])
def test_each_tap_of_a_worn_switch_counts_once(runtime, looks_every, down_ms, up_ms):
    events = runtime(taps(random.Random(1), 60, down_ms, up_ms), looks_every)
    assert [pressed for _, pressed in events] == [1, 0] * 60


@both_runtimes
def test_a_press_counts_as_soon_as_it_is_seen(runtime):
    assert runtime([(100, True), (108, False), (130, True), (200, False)], 1)[0] == (100, 1)


@both_runtimes
@pytest.mark.parametrize("looks_every", [1, 250], ids=["idle", "busy"])
def test_clean_taps_that_are_quicker_than_any_chatter_still_count(runtime, looks_every):
    edges = [(100, True), (124, False), (160, True), (184, False)]
    assert [pressed for _, pressed in runtime(edges, looks_every)] == [1, 0, 1, 0]


@pytest.mark.parametrize(
    "keys", ["a wait:0 a wait:0 a", "hold:a:10 " * 3, "press:a release:a " * 3]
)
def test_a_scripts_taps_count_however_close_they_are(keys):
    board, probe = probed()
    board.play(keys)
    assert probe.presses == [A] * 3


@pytest.mark.parametrize(
    ("profile", "key", "presses"),
    [
        ("pico", "down", [DOWN] * (2 + (STUCK_MS - HOLD_MS) // REPEAT_MS)),
        ("featherwing", "next", [NEXT] * (2 + (STUCK_MS - HOLD_MS) // REPEAT_MS)),
        ("featherwing", "a", [B]),
        ("waveshare", "next", [PREVIOUS] * (STUCK_MS // HOLD_MS)),
    ],
)
def test_a_stuck_key_stops_repeating_and_keeps_nothing_awake(profile, key, presses):
    board, probe = probed(profile)
    board.play(f"press:{key} wait:{STUCK_MS + SLEEP_AFTER_MS + 1000}")
    assert probe.presses == presses
    assert board.picture().getbbox() is None
    board.play(f"release:{key} wait:100")
    assert board.picture().getbbox() is None


def test_the_other_keys_work_while_one_is_stuck():
    board, probe = probed()
    board.play(f"press:down wait:{2 * STUCK_MS}")
    probe.presses.clear()
    board.play("a b wait:1000")
    assert probe.presses == [A, B]


def test_a_key_stuck_on_a_setting_stops_changing_the_save():
    save, seen = Save(), set()
    board = VirtualBoard(open_save=lambda: save)
    board.play("a up a")
    rows = [label for label, _ in board.stage.scenes[-1].rows]
    board.play("down " * rows.index("Sound"))
    board.circuit.watchers.append(lambda: seen.add(save.settings[settings.SOUND]))
    board.play(f"press:right wait:{STUCK_MS + 1000}")
    assert len(seen) == 2
    seen.clear()
    board.wait(5000)
    assert len(seen) == 1
