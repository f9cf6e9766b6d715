"""Sections as the first release saved them. They must always open whole."""

from core.dive import deal, modes, names, progress, replay, table
from host_sim.dive.notation import spell
from tests.dive.playing import after, screen

DIVE = bytes.fromhex(
    "07000907010000000403080202050300000000000000020100010000000000010008030200090000000a0000"
    "000b0000000c00000000000000020a080801000003093800000000000001020101010004"
)
PROGRESS = bytes.fromhex("01010001000100020000000000000000050100020000000000000001")


def test_a_saved_dive_opens_as_it_was_left():
    state = bytearray(DIVE.ljust(192, b"\0"))
    assert screen(state) == screen(after("7 WEDDM s1 b1 h1 s4"))
    assert "".join(names.LETTERS[table.kind(state, slot)] for slot in range(5)) == "WEDDM"
    assert [spell(replay.move_at(state, index)) for index in range(4)] == ["s1", "b1", "h1", "s4"]
    assert (table.cycle(state), table.trace(state), deal.code(state)) == (2, 9, 2360)
    assert modes.is_endless(state)


def test_saved_progress_opens_as_it_was_left():
    saved = bytearray(PROGRESS.ljust(96, b"\0"))
    assert (progress.unlocked(saved), progress.endless_dive(saved)) == (2, 2)
    assert (progress.streak(saved), progress.best_streak(saved)) == (1, 1)
    assert (progress.wins(saved, 1), progress.losses(saved, 2)) == (2, 1)
    assert (progress.best_cycles(saved, 1), progress.has_clean_mark(saved, 1)) == (5, True)
    assert [lesson for lesson in range(64) if progress.has_seen(saved, lesson)] == [9]
