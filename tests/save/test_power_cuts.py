"""Cut the power at each point of each write, power on again, and see what is left."""

import random
import sys
from dataclasses import dataclass

import pytest

from core.save import notice, writer
from core.save.store import Save
from host_sim.saves import transfer
from host_sim.saves.flash_model import BLOCK, SECTOR, Flash, Write
from tests.save.moves import move, play, state
from tests.save.picos import PICOS, CircuitPythonPico, Feather, MicroPythonPico, RinglessFeather


@dataclass
class Moment:
    """A write about to happen, and the states that may outlive a cut in it."""

    flash: Flash
    write: Write
    allowed: list

    def every_cut(self):
        return [*self.write.cuts(), self.write.after]

    def some_cuts(self, chance, count):
        cuts = self.every_cut()
        ragged = [self.write.ragged_cut(chance) for _ in range(count)]
        return [cuts[0], cuts[-1], *chance.choices(cuts, k=count), *ragged]


class Recorder:
    """Runs the main loop's order of commit, show and tidy, and notes every write."""

    def __init__(self, pico):
        self.moments = []
        self._allowed = []
        pico.flash.before_write = lambda write: self.moments.append(
            Moment(Flash(pico.flash.contents), write, self._allowed)
        )
        self.save = pico.power_on()
        self._allowed.append(state(self.save))

    def tidy(self):
        self._allowed = [state(self.save)]
        self.save.tidy()

    def play(self, chance, count, runs=5, tidy=True):
        for _ in range(count):
            shown = state(self.save)
            move(self.save, chance, runs)
            self._allowed = [shown, state(self.save)]
            self.save.commit()
            if tidy:
                self.tidy()

    def compact(self):
        self._allowed = [state(self.save)]
        self.save.compact()


def after_cut(pico, moment, torn):
    return pico.with_flash(moment.flash.with_bytes(moment.write.at, torn))


def check(pico, moment, cuts):
    others = pico.others()
    for torn in cuts:
        survivor = after_cut(pico, moment, torn)
        save = survivor.power_on()
        assert save.notice == notice.NONE
        assert state(save) in moment.allowed
        assert survivor.others() == others


def test_circuitpython_survives_a_cut_at_every_byte_from_first_power_on_through_a_compaction():
    pico, chance = CircuitPythonPico(), random.Random(1)
    recorder = Recorder(pico)
    recorder.play(chance, 12)
    recorder.compact()  # so that the next checkpoint has one to erase
    while pico.flash.erases[0] < 2:
        recorder.play(chance, 1, runs=chance.choice((1, 5, 5, 40)))
    recorder.play(chance, 2)
    for moment in recorder.moments:
        check(pico, moment, moment.every_cut())


def test_micropython_survives_a_cut_at_every_byte_of_moves_and_a_compaction():
    pico, chance = MicroPythonPico(), random.Random(2)
    play(pico.power_on(), chance, 3)
    recorder = Recorder(pico)
    recorder.play(chance, 6)
    recorder.compact()
    recorder.play(chance, 2)
    for moment in recorder.moments:
        check(pico, moment, moment.every_cut())


@pytest.mark.parametrize("runtime", PICOS)
@pytest.mark.parametrize("tidy", [True, False], ids=["tidied", "compacting in a move"])
def test_a_long_game_survives_cuts_that_leave_any_bits_unwritten(runtime, tidy):
    pico, chance = PICOS[runtime](), random.Random(3)
    recorder = Recorder(pico)
    recorder.play(chance, 110, runs=20, tidy=tidy)
    assert sum(moment.write.is_erase for moment in recorder.moments) >= 8
    for moment in recorder.moments:
        check(pico, moment, moment.some_cuts(chance, 1 if len(moment.write.after) < SECTOR else 3))


@pytest.mark.parametrize("block", range(8))
@pytest.mark.usefixtures("any_heap")
def test_the_checkpoint_endangers_no_other_file_wherever_it_lies(block):
    pico, chance = CircuitPythonPico(file_at=2 * SECTOR + block * BLOCK), random.Random(block)
    recorder = Recorder(pico)
    for _ in range(2):
        recorder.play(chance, 1, runs=300)
        recorder.compact()
    for moment in recorder.moments:
        check(pico, moment, moment.some_cuts(chance, 2))


@pytest.mark.parametrize("runtime", PICOS)
@pytest.mark.usefixtures("any_heap")
def test_a_second_cut_during_recovery_loses_nothing_more(runtime):
    pico, chance = PICOS[runtime](), random.Random(4)
    first = Recorder(pico)
    first.play(chance, 2)
    first.compact()
    first.play(chance, 1)
    first.compact()
    for moment in first.moments[-12:]:
        for torn in moment.some_cuts(chance, 1):
            survivor = after_cut(pico, moment, torn)
            second = Recorder(survivor)
            second.tidy()
            second.play(chance, 1)
            assert state(survivor.with_flash(Flash(survivor.flash.contents)).power_on()) == state(
                second.save
            )
            for later in second.moments:
                check(pico, later, later.some_cuts(chance, 1))


@pytest.mark.parametrize(("sectors", "shown"), [(7, True), (2, False)], ids=["shown", "full"])
@pytest.mark.usefixtures("any_heap")
def test_nvm_is_never_erased_without_a_backup_and_the_player_is_told(sectors, shown):
    pico, chance = CircuitPythonPico(Flash.erased(sectors), shown), random.Random(5)
    save = pico.power_on()
    while not save.notice:
        play(save, chance, 1, runs=1)
    assert (save.notice, pico.flash.erases[0]) == (notice.UNSAVED, 0)
    assert state(pico.power_on()) == state(save)


def test_a_cut_while_a_missing_backup_is_made_loses_nothing():
    pico, chance = CircuitPythonPico(Flash.erased(7)), random.Random(6)
    recorder = Recorder(pico)
    recorder.play(chance, 3)
    recorder.compact()
    assert pico.flash.erases[0] == 1
    for moment in recorder.moments:
        for torn in moment.some_cuts(chance, 2):
            save = after_cut(pico, moment, torn).power_on()
            assert (save.notice, state(save) in moment.allowed) == (notice.NONE, True)


@pytest.mark.usefixtures("any_heap")
def test_a_compaction_that_was_cut_outlives_a_start_with_the_drive_shown():
    pico, chance = CircuitPythonPico(), random.Random(7)
    recorder = Recorder(pico)
    recorder.play(chance, 3)
    recorder.moments.clear()
    recorder.compact()
    for moment in recorder.moments:
        for torn in moment.some_cuts(chance, 2):
            survivor = after_cut(pico, moment, torn)
            for shown in (True, False):
                save = survivor.restarted(shown).power_on()
                assert (save.notice, state(save)) == (notice.NONE, state(recorder.save))


@pytest.mark.parametrize("board", [CircuitPythonPico, RinglessFeather, Feather])
@pytest.mark.usefixtures("any_heap")
def test_a_save_is_pushed_with_the_drive_shown_and_plays_on(board, capsys, monkeypatch):
    pico, pushed, chance = board(), Save(), random.Random(8)
    play(pico.power_on(), chance, 250)
    move(pushed, chance)
    monkeypatch.setattr(sys, "path", [*sys.path])
    with pico.restarted(shown=True).modules():
        exec(transfer.import_script("circuitpython", writer.snapshot(pushed.sections)), {})
    transfer.confirm(capsys.readouterr().out)
    recorder = Recorder(pico)
    assert (recorder.save.notice, state(recorder.save)) == (notice.NONE, state(pushed))
    recorder.play(chance, 2)
    recorder.compact()
    for moment in recorder.moments:
        check(pico, moment, moment.some_cuts(chance, 1))
