"""Saving on chips whose nvm is erased by every write."""

import random
import sys

import pytest

from core import modules
from core.save import notice
from firmware.circuitpython import ring_storage, saving
from firmware.circuitpython.nvm_storage import NvmStorage
from host_sim.saves.flash_model import BLOCK, SECTOR, Flash
from tests.save.moves import play, state
from tests.save.picos import CircuitPythonPico, Feather, RinglessFeather
from tests.save.test_power_cuts import Recorder, after_cut, check


def again(feather):
    save = feather.with_flash(Flash(feather.flash.contents)).power_on()
    return save.notice, state(save)


def played(chance, moves, **keywords):
    feather = Feather(**keywords)
    save = feather.power_on()
    play(save, chance, moves)
    return feather, save


def test_the_chip_decides_the_storage_and_a_pico_never_loads_the_ring(monkeypatch):
    with Feather().modules():
        assert isinstance(saving.open_storage(), ring_storage.RingStorage)
    with CircuitPythonPico().modules():
        del sys.modules[ring_storage.__name__]
        assert isinstance(saving.open_storage(), NvmStorage)
        assert ring_storage.__name__ not in sys.modules
        monkeypatch.setattr(sys, "platform", "nRF52840")
        assert type(saving.open_storage()).__name__ == "RinglessStorage"


@pytest.mark.usefixtures("any_heap")
def test_a_cut_anywhere_in_the_first_start_or_at_the_end_of_a_lap_loses_nothing():
    feather, chance = Feather(), random.Random(1)
    recorder = Recorder(feather)
    recorder.play(chance, 2)
    first = recorder.moments[:]
    for section in recorder.save.sections:
        section[:] = b"\1" * len(section)
    recorder.save.commit()
    while recorder.save._storage.room > (440 if modules.is_tight else 120):
        recorder.play(chance, 1)
    recorder.moments.clear()
    erases = feather.flash.erases[0]
    recorder.play(chance, 5)
    assert feather.flash.erases[0] == erases + (SECTOR // BLOCK if modules.is_tight else 1)
    for moment in first + recorder.moments:
        check(feather, moment, moment.some_cuts(chance, 2))


@pytest.mark.usefixtures("any_heap")
def test_a_second_cut_while_recovering_loses_nothing_more():
    feather, chance = Feather(), random.Random(2)
    first = Recorder(feather)
    first.play(chance, 2, runs=200)
    first.moments.clear()
    first.compact()
    for moment in first.moments:
        survivor = after_cut(feather, moment, moment.write.ragged_cut(chance))
        second = Recorder(survivor)
        second.play(chance, 2)
        assert again(survivor) == (notice.NONE, state(second.save))
        for later in second.moments:
            check(feather, later, [later.write.ragged_cut(chance)])


@pytest.mark.parametrize("block", [0, 1, 7])
def test_no_other_file_is_touched_wherever_the_ring_lies(block):
    feather = Feather(file_at=2 * SECTOR + block * BLOCK)
    others = feather.others()

    def spare_them(write):
        if write.at:
            start, end = feather.drive.file_at, feather.drive.file_at + feather.FILE_SIZE
            assert start <= write.at <= end - len(write.after)

    feather.flash.before_write = spare_them
    play(feather.power_on(), random.Random(block), 120)
    assert feather.others() == others


@pytest.mark.usefixtures("any_heap")
def test_play_goes_on_across_restarts_whether_or_not_the_ring_can_be_written():
    feather, chance = Feather(), random.Random(3)
    save = feather.power_on()
    for _ in range(60):
        if chance.random() < 0.5:
            feather = feather.restarted(shown=chance.random() < 0.3)
            save = feather.power_on()
        play(save, chance, chance.choice((1, 2, 30)), runs=chance.choice((1, 5, 150)))
        assert again(feather) == (notice.NONE, state(save))


def test_restarts_do_not_wear_nvm_or_the_start_of_the_ring():
    feather, chance = Feather(), random.Random(4)
    for _ in range(110):
        play(feather.power_on(), chance, 2)
    assert max(feather.flash.erases.values()) <= 3


def test_if_the_ring_cannot_be_written_a_move_is_one_erase_and_a_cut_in_it_falls_back_and_says_so():
    chance = random.Random(5)
    feather, save = played(chance, 5)
    backed_up = state(save)
    feather = feather.restarted(shown=True)
    feather.flash.erases.clear()
    recorder = Recorder(feather)
    recorder.play(chance, 3)
    assert feather.flash.erases == {0: 3}
    outcomes = set()
    for moment in recorder.moments:
        for torn in moment.some_cuts(chance, 12):
            outcome = again(after_cut(feather, moment, torn))
            assert outcome in [(0, each) for each in moment.allowed] + [(1, backed_up)]
            outcomes.add(outcome[0])
    assert outcomes == {notice.NONE, notice.ROLLED_BACK}


def test_without_the_file_a_cut_in_any_move_loses_nothing():
    feather, chance = RinglessFeather(), random.Random(6)
    recorder = Recorder(feather)
    recorder.play(chance, 4)
    assert feather.flash.erases[0] == 5
    for moment in recorder.moments:
        check(feather, moment, moment.some_cuts(chance, 3))


def test_nvm_that_the_ring_wrote_plays_on_without_the_file():
    chance = random.Random(10)
    earlier, kept = played(chance, 5)
    kept.compact()
    feather = RinglessFeather()
    feather.flash.program(0, earlier.nvm[0:SECTOR])
    save = feather.power_on()
    assert (save.notice, state(save)) == (notice.NONE, state(kept))
    play(save, chance, 2)
    assert again(feather) == (notice.NONE, state(save))


@pytest.mark.parametrize("slot", [0, 3])
def test_a_damaged_piece_is_announced(slot):
    feather, _ = played(random.Random(7), 5)
    feather.flash.contents[feather.drive.file_at + (slot + 1) * SECTOR - BLOCK + 13] ^= 1
    assert again(feather)[0] == notice.ROLLED_BACK


def test_the_same_save_stored_twice_does_not_bring_back_the_moves_after_the_first():
    feather, save = played(random.Random(8), 5)
    for section in save.sections:
        section[:] = bytes(len(section))
    save.overwrite()
    assert again(feather) == (notice.NONE, state(save))


def test_nvm_from_before_the_ring_opens_and_plays_on():
    pico, chance = CircuitPythonPico(), random.Random(9)
    earlier = pico.power_on()
    play(earlier, chance, 250)
    feather = Feather()
    feather.flash.program(0, pico.nvm[0:SECTOR])
    save = feather.power_on()
    assert (save.notice, state(save)) == (notice.NONE, state(earlier))
    play(save, chance, 2)
    assert again(feather) == (notice.NONE, state(save))


@pytest.mark.usefixtures("any_heap")
def test_a_lap_ends_in_idle_time_while_the_ring_still_takes_moves():
    feather, save = played(random.Random(9), 1)
    save.compact()
    storage, erases = save._storage, feather.flash.erases[0]
    while feather.flash.erases[0] == erases:
        save.settings[0] ^= 1
        save.commit()
        assert storage.room
        assert feather.flash.erases[0] == erases
        save.tidy()


def test_a_tight_heap_keeps_a_sector_only_where_every_move_erases_one(monkeypatch):
    monkeypatch.setattr(modules, "is_tight", True)
    assert len(Feather().power_on()._storage._plain._piece) == BLOCK
    assert len(RinglessFeather().power_on()._storage._piece) == SECTOR
