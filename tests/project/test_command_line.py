"""What every command shares: one line for bad input, and streams and paths as shells give them."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from host_sim import VERSION, cli
from host_sim.profiles import profile_file
from host_sim.saves import save_file

ROOT = Path(__file__).parents[2]
LAUNCH = [sys.executable, "-c", "import sys; from host_sim.launch import main; sys.exit(main())"]
MUTE = "a up a a"  # changes a setting, so there is something to save

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")


@pytest.fixture(autouse=True)
def in_scratch_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def launch(*arguments, redirection="", encoding="utf-8", stdout=subprocess.PIPE):
    """Run a command in a process of its own, with its output buffered as it is for a user."""
    environment = {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": encoding, "PYTHONUNBUFFERED": ""}
    return subprocess.run(
        ["sh", "-c", f'"$@" {redirection}', "sh", *LAUNCH, *arguments],
        env=os.environ | environment,
        stdout=stdout,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


@pytest.mark.parametrize(
    ("arguments", "start"),
    [
        *(([name, "--help"], f"usage: thirdbeat {name}") for name in cli.COMMANDS),
        (["--help"], "usage: thirdbeat"),
        (["--version"], f"thirdbeat {VERSION}\n"),
    ],
)
def test_help_and_version(arguments, start, capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main(arguments)
    assert capsys.readouterr().out.startswith(start)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "give a command (play, run,"),
        (["jugde"], "'jugde'"),
        (["judge", "no 'such' fïle"], "no 'such' fïle: No such file"),
        (["judge", ""], "FILE: the path is empty"),
        (["bundle", "--out", ""], "--out: the path is empty"),
        (["flash", "--board", "pico", "--drive", ""], "--drive: the path is empty"),
        (["run", "--save", ""], "--save: the path is empty"),
        (["save", "pull", ""], "FILE: the path is empty"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(arguments, cause, capsys, tmp_path):
    assert cli.main(arguments) == cli.BAD_INPUT
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not list(tmp_path.iterdir())


@posix_only
def test_a_tilde_that_the_shell_left_alone_is_the_home_folder(monkeypatch, tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    (home / "mine.py").write_bytes((ROOT / "boards" / "pico.py").read_bytes())
    monkeypatch.setenv("HOME", str(home))
    assert cli.main(["run", "--board=~/mine.py", "--png=~/title.png"]) == 0
    assert (home / "title.png").is_file()


@pytest.mark.parametrize("keys", [["a up a"], ["a", "up", "a"], ["a up", "--keys", "a"]])
def test_keys_may_be_quoted_or_not_and_given_twice(keys, capsys):
    assert cli.main(["run", "--keys", *keys, "--text"]) == 0
    assert capsys.readouterr().out.startswith("SETTINGS")


@pytest.mark.parametrize("command", ["run", "play"])
@pytest.mark.parametrize("exists", [False, True])
def test_a_save_that_may_not_be_written_is_refused_before_play(
    command, exists, monkeypatch, capsys
):
    if exists:
        Path("game").touch()
    # Real permissions would not stop root, whom CI may run as.
    monkeypatch.setattr(os, "access", lambda path, _: Path(path) != Path("game" if exists else "."))
    assert cli.main([command, "--save", "game"]) == cli.BAD_INPUT
    assert "no permission to write game" in capsys.readouterr().err


def test_a_run_whose_save_fails_says_so_and_keeps_the_earlier_one(monkeypatch, capsys):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    assert cli.main(["run", "--save", "game", "--keys", MUTE]) == 0
    earlier = Path("game").read_bytes()
    monkeypatch.setattr(save_file.os, "fsync", full_disk)
    assert cli.main(["run", "--save", "game", "--keys", MUTE]) == cli.BAD_INPUT
    assert "could not be written to game" in capsys.readouterr().err
    assert Path("game").read_bytes() == earlier


@posix_only
def test_two_games_cannot_share_a_save(tmp_path):
    with save_file.reserved(Path("game")):
        second = launch("run", "--save", "game", "--keys", MUTE)
    assert second.returncode == cli.BAD_INPUT
    assert "game is in use" in second.stderr
    assert not list(tmp_path.iterdir())
    assert cli.main(["run", "--save", "game", "--keys", MUTE]) == 0
    assert [path.name for path in tmp_path.iterdir()] == ["game"]


@pytest.mark.parametrize(
    "command", [["run", "--png"], ["run", "--gif"], ["play", "--dive", "1", "--record"]]
)
def test_no_output_overwrites_a_save_or_the_profile_in_use(command, capsys, tmp_path):
    profile, save = tmp_path / "Mine.py", tmp_path / "game.png"
    profile.write_text('BOARD_IDS = "raspberry_pi_pico"\n' + profile_file.load("pico").source())
    assert cli.main(["run", "--keys", f"board:{profile} a", "--save", str(save)]) == 0
    for precious in (profile, save):
        before = precious.read_bytes()
        assert cli.main([*command, str(precious), "--board", str(profile)]) == 2
        assert "would be overwritten" in capsys.readouterr().err
        assert precious.read_bytes() == before


def test_a_save_in_use_is_not_pulled_over(capsys, tmp_path):
    with save_file.reserved(tmp_path / "game.sav"):
        assert cli.main(["save", "pull", str(tmp_path / "game.sav"), "--port", "absent"]) == 2
    assert "in use" in capsys.readouterr().err


def test_a_run_names_a_file_that_is_no_save(capsys):
    Path("notes").write_text("a shopping list")
    cli.main(["run", "--save", "notes", "--keys", "a a a"])
    assert "notes is damaged, or is not a Third Beat save" in capsys.readouterr().err
    assert Path("notes").read_text() == "a shopping list"


@posix_only
@pytest.mark.parametrize("arguments", [["--help"], ["deals", "3"]])
def test_a_reader_that_has_gone_ends_a_command_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    result = launch(*arguments, stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (cli.PIPE_CLOSED, "")


@posix_only
@pytest.mark.parametrize(
    ("arguments", "redirection", "status", "complaint"),
    [
        (["deals", "1"], ">&-", 0, ""),
        (["deals", "0"], "2>&-", cli.BAD_INPUT, ""),
        (["judge"], "<&-", cli.BAD_INPUT, "thirdbeat: standard input is closed: give a FILE\n"),
    ],
)
def test_closed_streams(arguments, redirection, status, complaint):
    result = launch(*arguments, redirection=redirection)
    assert (result.returncode, result.stdout, result.stderr) == (status, "", complaint)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_output_to_a_full_disk_gets_one_line():
    result = launch("deals", "1", redirection=">/dev/full")
    assert result.returncode == cli.BAD_INPUT
    assert result.stderr == "thirdbeat: No space left on device\n"


@posix_only
def test_a_refusal_follows_the_verdicts_before_it():
    Path("lines").write_text("1 MMTW b4\n1 MMTW zz\n")
    verdict, refusal = launch("judge", "lines", redirection="2>&1").stdout.splitlines()
    assert verdict.startswith("playing")
    assert refusal.startswith("thirdbeat: line 2")


@posix_only
def test_characters_that_a_terminal_lacks_are_replaced():
    result = launch("run", "--text", encoding="ascii")
    assert result.returncode == 0
    assert "Press ?" in result.stdout
