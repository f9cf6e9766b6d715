"""Save files on the desktop, and moving them to and from a board."""

import random
import sys
from argparse import Namespace

import pytest

from core.save import notice, writer
from core.save.store import Save
from host_sim import cli
from host_sim.saves import save_file, transfer
from host_sim.support.errors import UserError
from host_sim.virtual_board.start import Start
from tests.save.moves import play, state
from tests.save.picos import PICOS, CircuitPythonPico


@pytest.fixture
def run_on(capsys, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(pico, script):
        with pico.modules():
            exec(script, {})
        return capsys.readouterr().out.replace("\n", "\r\n")

    return run


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.sav"


def played(path):
    save = save_file.open_save(path)
    play(save, random.Random(0), 10)
    return save


def test_a_file_keeps_every_move_and_leaves_nothing_beside_it(path):
    save = played(path)
    assert state(save_file.open_save(path)) == state(save)
    assert list(path.parent.iterdir()) == [path]


def test_a_file_cut_short_or_changed_anywhere_is_noticed_and_left_alone(path):
    played(path)
    whole = path.read_bytes()
    flipped = [whole[:at] + bytes([whole[at] ^ 4]) + whole[at + 1 :] for at in range(len(whole))]
    for damaged in [whole[:3], whole[:19], whole[:-5], b"my notes\n", *flipped]:
        path.write_bytes(damaged)
        assert played(path).notice in (notice.DAMAGED, notice.NEWER)
        assert path.read_bytes() == damaged
        with pytest.raises(UserError, match=r"damaged|newer"):
            save_file.read_whole(path)


def test_a_path_that_cannot_be_a_save_is_refused(path):
    path.write_bytes(bytes(save_file.SIZE_LIMIT + 1))
    for bad, cause in (
        (path, "over 64 KB"),
        (path.parent, "not a file"),
        (path / "x", "no folder"),
    ):
        with pytest.raises(UserError, match=cause):
            save_file.open_save(bad)
    with pytest.raises(UserError, match="cannot read"):
        save_file.read_whole(path.with_name("absent"))
    with pytest.raises(UserError, match="cannot write"):
        save_file.write(path.parent, b"")


def test_play_goes_on_when_the_file_can_no_longer_be_written(path):
    save = played(path)
    path.unlink()
    path.mkdir()
    play(save, random.Random(1), 1)
    assert save.notice == notice.UNSAVED


@pytest.mark.parametrize("runtime", PICOS)
def test_a_game_moves_to_a_board_and_back(runtime, run_on, path):
    pico, save = PICOS[runtime](), played(path)
    play(pico.power_on(), random.Random(2), 40)
    script = transfer.import_script(runtime, save_file.read_whole(path))
    transfer.confirm(run_on(pico, script))
    on_board = pico.power_on()
    assert state(on_board) == state(save)

    play(on_board, random.Random(3), 40)
    export = transfer.exported(run_on(pico, transfer.export_script(runtime)))
    save_file.write(path, export.log)
    assert not export.warning
    assert state(save_file.open_save(path)) == state(on_board)


@pytest.mark.parametrize(("log", "warning"), [(b"3rdB\2later", "newer"), (b"3rdB\1\0", "damaged")])
def test_an_unreadable_save_is_pulled_as_it_is_and_survives_flashing(log, warning, run_on):
    pico = CircuitPythonPico()
    pico.nvm[0 : len(log)] = log
    run_on(pico, transfer.checkpoint_script())
    export = transfer.exported(run_on(pico, transfer.export_script("circuitpython")))
    assert export.log.rstrip(b"\xff") == log
    assert warning in export.warning


def test_flashing_backs_the_save_up(run_on):
    pico = CircuitPythonPico()
    save = pico.power_on()
    play(save, random.Random(4), 3)
    run_on(pico, transfer.checkpoint_script())
    pico.flash.erase(0)
    assert state(pico.power_on()) == state(save)


def test_a_transfer_that_cannot_be_made_says_why(run_on, monkeypatch):
    pico = CircuitPythonPico()
    with pytest.raises(UserError, match="no save yet"):
        transfer.exported(run_on(pico, transfer.export_script("circuitpython")))
    with pytest.raises(UserError, match="stopped"):
        transfer.exported("save: copy 0 33")

    push = transfer.import_script("circuitpython", writer.snapshot(Save().sections))
    monkeypatch.setattr(type(pico.nvm), "__setitem__", lambda *_: None)
    with pytest.raises(UserError, match="could not store"):
        transfer.confirm(run_on(pico, push))
    monkeypatch.setitem(sys.modules, "firmware.circuitpython.saving", None)
    with pytest.raises(UserError, match="thirdbeat flash"):
        transfer.confirm(run_on(pico, push))


def test_pull_replaces_nothing_but_a_save(path, capsys):
    path.write_text("a shopping list")
    assert cli.main(["save", "pull", str(path), "--port", "absent"]) == 2
    assert "is not a save, and would be overwritten" in capsys.readouterr().err
    assert [file.read_text() for file in path.parent.iterdir()] == ["a shopping list"]


def test_a_game_keeps_a_second_off_its_save_under_any_name(path, capsys):
    (link := path.with_name("link.sav")).symlink_to(path)
    flags = Namespace(
        board=None, seed=0, save=path, dive=1, row=None, survival=False, descent=None, depth=None
    )
    flags.encounter = flags.enemy = None
    with Start.of(flags, {}, 0).board():
        before = path.read_bytes()
        for command in (["play"], ["run", "--survival"]):
            assert cli.main([*command, "--save", str(link)]) == 2
            assert "in use by another game" in capsys.readouterr().err
        assert path.read_bytes() == before
