import importlib
import random
import sys

import pytest

from core.save import notice, writer
from core.save.store import Save
from host_sim.saves.flash_model import SECTOR, Drive, Flash
from tests.save.moves import move, play, state
from tests.save.picos import PICOS, CircuitPythonPico, MicroPythonPico

each_runtime = pytest.mark.parametrize("runtime", PICOS)


def assert_kept(pico, save):
    again = pico.power_on()
    assert (again.notice, state(again)) == (notice.NONE, state(save))
    return again


def put(pico, log):
    """Leave a board holding this log and no other."""
    if isinstance(pico, CircuitPythonPico):
        pico.nvm[0:SECTOR] = log.ljust(SECTOR, b"\xff")
    else:
        pico.files.makedirs("/thirdbeat-save", exist_ok=True)
        with pico.open("/thirdbeat-save/snapshot", "wb") as file:
            file.write(b"\1\0\0" * 2 + log)


def test_a_save_in_memory_keeps_its_sections():
    save = Save()
    play(save, random.Random(0), 3)
    before = state(save)
    save.overwrite()
    assert any(before)
    assert (save.notice, state(save)) == (notice.NONE, before)


@each_runtime
def test_play_goes_on_across_many_power_cycles(runtime):
    pico, chance = PICOS[runtime](), random.Random(1)
    save = pico.power_on()
    for _ in range(60):
        play(save, chance, chance.randrange(20), runs=chance.choice((1, 5, 5, 5, 80)))
        save = assert_kept(pico, save)


@each_runtime
def test_nothing_is_written_while_nothing_changes(runtime):
    pico = PICOS[runtime]()
    play(pico.power_on(), random.Random(2), 3)
    writes = []
    pico.flash.before_write = writes.append
    save = pico.power_on()
    save.commit()
    save.tidy()
    assert not writes


@each_runtime
def test_compaction_stores_no_half_made_move(runtime):
    pico = PICOS[runtime]()
    save = pico.power_on()
    save.dive[0] = 1
    save.commit()
    save.dive[0] = 2
    save.compact()
    assert pico.power_on().dive[0] == 1


@each_runtime
def test_going_back_to_the_snapshots_state_revives_no_old_moves(runtime):
    pico = PICOS[runtime]()
    save = pico.power_on()
    for count in (60, 30, 1):
        for value in range(count):
            save.dive[0] = value + 1
            save.commit()
        save = assert_kept(pico, save)
        save.dive[0] = 0
        save.commit()
        save.compact()


@each_runtime
@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (b"3rdB\x81 after a cut", notice.DAMAGED),
        (b"3rdB\0", notice.DAMAGED),
        (writer.snapshot((bytearray(b"a game"),))[:-1] + b"?", notice.DAMAGED),
        (b"3rdB\x02 of the future", notice.NEWER),
    ],
)
def test_a_damaged_or_newer_save_stays_until_the_player_gives_it_up(runtime, log, expected):
    pico, chance = PICOS[runtime](), random.Random(3)
    put(pico, log)
    before = bytes(pico.flash.contents)
    save = pico.power_on()
    assert not any(state(save))
    play(save, chance, 5)
    save.compact()
    assert save.notice == expected
    assert pico.flash.contents == before
    save.overwrite()
    play(save, chance, 1)
    assert_kept(pico, save)


@each_runtime
def test_moves_after_an_upgrade_use_the_new_section_sizes(runtime):
    pico = PICOS[runtime]()
    put(pico, writer.snapshot((bytearray(b"ab"), bytearray(b"c"))))
    save = pico.power_on()
    assert save.progress.startswith(b"c")
    play(save, random.Random(4), 2)
    assert_kept(pico, save)


def test_damaged_nvm_falls_back_to_the_checkpoint_and_is_left_until_the_player_knows():
    pico, chance = CircuitPythonPico(), random.Random(5)
    save = pico.power_on()
    play(save, chance, 3)
    save.compact()
    backed_up = state(save)
    play(save, chance, 3)
    pico.flash.contents[25] ^= 1
    for _ in range(2):
        save = pico.power_on()
        save.commit()
        save.tidy()
        assert (save.notice, state(save)) == (notice.ROLLED_BACK, backed_up)
    save.notice = notice.NONE
    save.tidy()
    assert_kept(pico, save)


def test_circuitpython_makes_a_missing_checkpoint_file():
    pico = CircuitPythonPico(Flash.erased(7))
    save = pico.power_on()
    play(save, random.Random(6), 400)
    assert pico.flash.erases[0] > 1
    assert pico.flash.erases[Drive.DIRECTORY_SECTOR] == 1
    assert_kept(pico, save)


@pytest.mark.parametrize("fault", ["raises", "is silent"])
def test_failing_nvm_is_announced_and_saving_resumes_when_it_works_again(fault, monkeypatch):
    def fail(*_):
        if fault == "raises":
            raise RuntimeError("Unable to write to nvm.")

    pico, chance = CircuitPythonPico(), random.Random(8)
    save = pico.power_on()
    with monkeypatch.context() as patch:
        patch.setattr(type(pico.nvm), "__setitem__", fail)
        play(save, chance, 1)
        first_unsaved = state(save)
        play(save, chance, 40)
        assert save.notice == notice.UNSAVED
        assert state(pico.power_on()) == first_unsaved  # the checkpoint caught that one
    play(save, chance, 16)
    assert save.notice == notice.NONE
    assert_kept(pico, save)


@pytest.mark.parametrize("nvm", [None, bytearray(256)])
def test_a_board_with_too_little_nvm_plays_unsaved(nvm):
    with CircuitPythonPico().modules():
        sys.modules["microcontroller"].nvm = nvm
        save = importlib.import_module("firmware.circuitpython.saving").open_save()
    play(save, random.Random(9), 2)
    assert save.notice == notice.UNSAVED


def test_a_full_filesystem_is_announced_and_keeps_the_last_move_stored():
    pico, chance = MicroPythonPico(sectors=24), random.Random(10)
    save = pico.power_on()
    for index in range(24):
        try:
            with pico.open(f"/{index}", "wb") as file:
                file.write(bytes(1000))
        except OSError:
            break
    while not save.notice:
        stored = state(save)
        move(save, chance)
        save.commit()
    assert save.notice == notice.UNSAVED
    assert state(pico.power_on()) == stored


def test_a_snapshot_whose_number_is_damaged_is_a_fall_back():
    pico = MicroPythonPico()
    play(pico.power_on(), random.Random(11), 30)
    with pico.open("/thirdbeat-save/snapshot", "r+b") as file:
        file.write(b"\7")
    save = pico.power_on()
    assert save.notice == notice.ROLLED_BACK
    play(save, random.Random(12), 1)
    assert_kept(pico, save)


def test_an_unreadable_file_is_damage_and_not_a_new_game():
    pico = MicroPythonPico()
    pico.files.makedirs("/thirdbeat-save/snapshot")
    assert pico.power_on().notice == notice.DAMAGED
