"""Typed files as editors save them, and outputs that fail part of the way."""

import codecs
import errno
from pathlib import Path

import pytest
from PIL import GifImagePlugin, Image

import boards.pico
from host_sim import cli
from host_sim.profiles import profile_file
from host_sim.saves import save_file
from host_sim.support import content_files, files
from host_sim.support.errors import UserError

AS_SAVED = {
    "notepad": lambda text: text.encode("utf-8-sig"),
    "powershell": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "ansi": lambda text: text.encode("windows-1252"),
}
COMMENT = "# café \N{EN DASH} 5 €\n"


@pytest.fixture(params=AS_SAVED)
def saved(request, tmp_path):
    def write(text):
        path = tmp_path / "typed.py"
        path.write_bytes(AS_SAVED[request.param]((COMMENT + text).replace("\n", "\r\n")))
        return path

    return write


def test_text_reads_the_same(saved):
    assert files.read_text(saved("one\ntwo")) == COMMENT + "one\ntwo"


def test_a_script_plays_the_same(saved, capsys):
    assert cli.main(["run", "--script", str(saved("a\N{NO-BREAK SPACE}up\na\n")), "--text"]) == 0
    assert capsys.readouterr().out.startswith("SETTINGS")


def test_notation_is_judged_the_same(saved, tmp_path, capsys):
    (tmp_path / "clean").write_text("1 MMTW b4 h4 rs\n")
    assert cli.main(["judge", str(tmp_path / "clean")]) == 0
    clean = capsys.readouterr().out
    assert cli.main(["judge", str(saved("1\N{NO-BREAK SPACE}MMTW b4 h4 rs\n"))]) == 0
    assert capsys.readouterr().out == clean


def test_a_profile_means_the_same(saved):
    path = saved(Path(boards.pico.__file__).read_text(encoding="utf-8"))
    assert profile_file.load(str(path)).buttons == profile_file.load("pico").buttons


def test_content_means_the_same(saved):
    assert content_files.read_toml(saved('words = "a · b"\n')) == {"words": "a · b"}


def test_an_empty_content_file_is_named(tmp_path):
    (tmp_path / "empty").write_bytes(codecs.BOM_UTF8 + b"\r\n")
    with pytest.raises(UserError, match="empty: the file is empty"):
        content_files.read_toml(tmp_path / "empty")


@pytest.mark.parametrize("flag", ["--png", "--gif"])
def test_a_picture_that_cannot_be_finished_leaves_the_earlier_one(
    flag, tmp_path, monkeypatch, capsys
):
    def disk_full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "picture"
    assert cli.main(["run", flag, str(path)]) == 0
    earlier = path.read_bytes()
    monkeypatch.setattr(Image.Image, "save", disk_full)
    monkeypatch.setattr(GifImagePlugin, "getdata", disk_full)
    assert cli.main(["run", flag, str(path)]) == 2
    assert capsys.readouterr().err == f"thirdbeat: cannot write {path}: No space left on device\n"
    assert [(each, each.read_bytes()) for each in tmp_path.iterdir()] == [(path, earlier)]


def test_a_save_that_cannot_be_finished_leaves_the_earlier_one(tmp_path, monkeypatch):
    def fails(_):
        raise OSError(errno.EIO, "Input/output error")

    path = tmp_path / "game.sav"
    path.write_text("earlier")
    monkeypatch.setattr("os.fsync", fails)
    with pytest.raises(UserError, match=r"cannot write .*game\.sav: Input/output error"):
        save_file.write(path, b"later")
    assert [(each, each.read_text()) for each in tmp_path.iterdir()] == [(path, "earlier")]
