"""No command's output replaces an input, a save, or any file but its own kind."""

from pathlib import Path

import pytest

import boards.pico
from core.save import writer
from core.save.store import Save
from host_sim import cli
from host_sim.bundle import contents, launcher, manifest
from host_sim.window.app import App
from tests.uf2.runtimes import runtime_file

PROFILE = Path(boards.pico.__file__).read_bytes()
PRECIOUS = {
    "game.sav": writer.snapshot(Save().sections),
    "mine.py": PROFILE,
    "runtime.uf2": runtime_file(),
    "other-runtime.uf2": runtime_file("micropython"),
    "notes.txt": b"a a right\n",
}
WRITERS = {
    "uf2": "uf2 --firmware runtime.uf2 --board mine.py --out",
    "png": "run --board mine.py --png",
    "gif": "run --board mine.py --gif",
    "recording": "play --board mine.py --dive 1 --record",
}


def files_here():
    return {str(path): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture(autouse=True)
def among_precious_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(App, "turn", lambda _: False)
    small = {manifest.PATH: manifest.encode({}), "thirdbeat/boards/custom.py": b"stripped"}
    monkeypatch.setattr(contents, "build", lambda *_: small | {"code.py": launcher.placeholder()})
    for name, content in PRECIOUS.items():
        Path(name).write_bytes(content)


def assert_refused(command, capsys):
    before = files_here()
    assert cli.main(command.split()) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert line.endswith("would be overwritten")
    assert files_here() == before
    return line


@pytest.mark.parametrize("command", [*WRITERS.values(), "emulate --firmware runtime.uf2 --png"])
def test_another_file_is_refused_by_any_of_its_names(command, capsys):
    for name in PRECIOUS:
        Path(f"link-{name}").symlink_to(name)
        for path in (name, f"link-{name}"):
            line = assert_refused(f"{command} {path}", capsys)
            assert ("is a saved game" in line) == (name == "game.sav")


@pytest.mark.parametrize("kind", WRITERS)
def test_an_empty_file_and_an_earlier_output_are_replaced_but_not_another_commands(kind, capsys):
    Path("out").touch()
    for _ in range(2):
        assert cli.main([*WRITERS[kind].split(), "out"]) == 0
        assert Path("out").read_bytes()
    for other in WRITERS.keys() - {kind}:
        assert_refused(f"{WRITERS[other]} out", capsys)


def test_an_input_is_known_under_a_second_name(capsys):
    Path("twin").hardlink_to("mine.py")
    assert_refused("run --board mine.py --save twin", capsys)


@pytest.mark.parametrize("command", ["bundle --out", "flash --drive"])
def test_a_bundle_spares_a_profile_that_was_edited_inside_it(command, capsys):
    assert cli.main(["bundle", "--out", "drive"]) == 0
    Path("drive/thirdbeat/boards/custom.py").write_bytes(PROFILE)
    assert_refused(f"{command} drive --board drive/thirdbeat/boards/custom.py", capsys)
