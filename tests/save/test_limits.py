"""The save at the very edge of its room, on the flash and in the heap."""

import random
import tracemalloc
from types import SimpleNamespace

import pytest

from core import modules
from core.save import notice, writer
from core.save.store import Save
from firmware.circuitpython import nvm_storage, ring_storage
from host_sim.saves.flash_model import SECTOR
from tests.save.moves import play, state
from tests.save.picos import CircuitPythonPico

ONE_BYTE_MOVE = 7  # a length code, a change, the byte and a CRC


class Noting:
    """A storage that starts empty, and notes what it is asked."""

    def __init__(self, room):
        self.room, self.asked = room, []

    def copies(self):
        return iter(())

    def append(self, record):
        self.asked.append(len(record))

    def replace(self, log):
        self.asked.append("replace")


def with_room(room):
    storage = Noting(0)
    save = Save(storage)
    storage.room, storage.asked = room, []
    return save, storage


@pytest.mark.parametrize(
    ("room", "asked"), [(ONE_BYTE_MOVE, [ONE_BYTE_MOVE]), (ONE_BYTE_MOVE - 1, ["replace"])]
)
def test_a_move_is_appended_if_it_fits_exactly_and_not_with_a_byte_more(room, asked):
    save, storage = with_room(room)
    save.settings[0] = 1
    save.commit()
    assert storage.asked == asked


@pytest.mark.parametrize(("room", "asked"), [(64, []), (63, ["replace"])])
def test_compaction_is_due_once_a_usual_move_might_not_fit(room, asked):
    save, storage = with_room(room)
    save.tidy()
    assert storage.asked == asked


def test_nvm_fills_to_the_last_byte_before_its_stamp():
    pico = CircuitPythonPico()
    save = pico.power_on()
    save.compact()
    stamp = pico.nvm[nvm_storage.STAMP_AT : SECTOR]
    pico.flash.erases.clear()
    while (left := save._storage.room) >= 2 * ONE_BYTE_MOVE:
        save.settings[0] ^= 1
        save.commit()
    for at in range(left - ONE_BYTE_MOVE + 1):
        save.settings[at] ^= 1
    save.commit()
    assert (save._storage.room, pico.flash.erases) == (0, {})
    assert pico.nvm[nvm_storage.STAMP_AT : SECTOR] == stamp
    again = pico.power_on()
    assert (again.notice, state(again), again._storage.room) == (notice.NONE, state(save), 0)


@pytest.mark.parametrize(("failures", "outcome"), [(1, notice.NONE), (2, notice.UNSAVED)])
def test_compaction_lets_code_go_if_the_heap_has_no_gap(failures, outcome, monkeypatch):
    pico, calls, snapshot = CircuitPythonPico(), [], writer.fresh_log
    save = pico.power_on()
    play(save, random.Random(0), 3)

    def scarce(sections):
        calls.append("snapshot")
        if calls.count("snapshot") <= failures:
            raise MemoryError
        return snapshot(sections)

    monkeypatch.setattr(writer, "fresh_log", scarce)
    monkeypatch.setattr(modules, "let_go", lambda: calls.append("let go"))
    save.compact()
    assert (calls, save.notice) == (["snapshot", "let go", "snapshot"], outcome)
    assert state(pico.power_on()) == state(save)


def test_a_compaction_that_can_wait_is_put_off_while_the_heap_has_no_room(monkeypatch):
    save, storage = with_room(20)

    def scarce(sections):
        raise MemoryError

    with monkeypatch.context() as patch:
        patch.setattr(writer, "fresh_log", scarce)
        save.tidy()
    assert (save.notice, storage.room) == (notice.NONE, 20)
    asked = len(storage.asked)
    save.tidy()
    assert len(storage.asked) == asked + 1


@pytest.mark.parametrize(("is_tight", "asked"), [(False, []), (True, ["replace"])])
def test_a_tight_heap_begins_to_try_while_a_fight_still_fits(is_tight, asked, monkeypatch):
    monkeypatch.setattr(modules, "is_tight", is_tight)
    for room, expected in ((300, asked), (ring_storage._PIECE_SIZE, [])):
        save, storage = with_room(room)
        save.tidy()
        assert storage.asked == expected


def test_a_move_that_finds_no_room_to_be_appended_is_saved_all_the_same():
    save, storage = with_room(300)

    def scarce(record):
        raise MemoryError

    storage.append = scarce
    save.settings[0] += 1
    save.commit()
    assert (storage.asked, save.notice) == (["replace"], notice.NONE)


def test_a_new_log_is_made_with_no_copy_of_it_or_of_a_section():
    sections = (bytearray(b"\1" * 3000),)
    tracemalloc.start()
    log = writer.fresh_log(sections)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(log) < peak < len(log) + len(sections[0])


@pytest.mark.parametrize("is_tight", [False, True])
def test_nvm_is_replaced_through_the_one_buffer_that_was_taken_at_start(is_tight):
    written, read = [], []

    class Nvm(bytearray):
        def __getitem__(self, at):
            part = super().__getitem__(at)
            read.append(len(part) if isinstance(at, slice) else 1)
            return part

    backup = SimpleNamespace(write=lambda at, blocks: written.append(blocks) or True)
    storage = nvm_storage.NvmStorage(Nvm(SECTOR), backup, is_tight)
    storage.replace(bytes(1000))
    assert {id(memoryview(blocks).obj) for blocks in written} == {id(storage._piece)}
    assert max(read) == 128


def test_a_broken_storage_is_tried_again_at_every_sixteenth_move():
    save, storage = with_room(0)

    def fail(log):
        storage.asked.append(save.settings[0])
        raise OSError

    storage.replace = fail
    for move in range(1, 34):
        save.settings[0] = move
        save.commit()
    assert storage.asked == [1, 17, 33]
