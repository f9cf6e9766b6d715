"""Keeps every test here away from this computer's real ports, drives and eject commands."""

import pytest

from host_sim import cli
from host_sim.bundle import contents, launcher, manifest
from host_sim.flash import board, eject, link, ports
from host_sim.saves import save_file
from tests.flash.fake_board import BOOT_OUT, FakeBoard


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    monkeypatch.setattr(ports.list_ports, "comports", list)
    monkeypatch.setattr(eject.platform, "system", lambda: "Linux")
    monkeypatch.setattr(eject, "_output", lambda command: None)
    monkeypatch.setattr(board, "time", type("Clock", (), {"sleep": lambda seconds: None}))
    monkeypatch.setattr("os.sync", list, raising=False)
    monkeypatch.setattr(save_file, "default_path", lambda: tmp_path / "game.sav")


@pytest.fixture
def pico(tmp_path, monkeypatch):
    """A fake board, on whichever port is named."""
    fake = FakeBoard(tmp_path / "pico")
    monkeypatch.setattr(link, "SerialTransport", lambda port, timeout: fake)
    return fake


@pytest.fixture
def game(monkeypatch):
    """A small game, by path under its folder, that a test may edit between installs."""
    parts = {"core/a.py": b"a = 1\n", "core/deep/b.py": b"", "assets.bin": bytes(range(256)) * 33}

    def build(profile, runtime, as_source=False):
        files = {f"thirdbeat/{path}": content for path, content in parts.items()}
        files[f"thirdbeat/boards/{profile.name}.py"] = profile.source(runtime).encode()
        files[manifest.PATH] = manifest.encode(files)
        if runtime == "circuitpython":
            files[launcher.BOOT] = launcher.boot(profile)
            files[launcher.SAFE_MODE] = launcher.safe_mode(profile)
        return files | {launcher.NAMES[runtime]: launcher.source(profile.name)}

    monkeypatch.setattr(contents, "build", build)
    return parts


@pytest.fixture
def refusal(capsys):
    """Check that a command was refused in one line, and return that line."""

    def one_line(status):
        error = capsys.readouterr().err
        assert (status, error.count("\n")) == (2, 1), error
        return error

    return one_line


@pytest.fixture(params=["port", "drive"])
def install(request, pico):
    """Install by each of the two ways."""
    pico.put({"boot_out.txt": BOOT_OUT})
    way = ["--port", "fake"] if request.param == "port" else ["--drive", str(pico.root)]
    return lambda *arguments: cli.main(["flash", *way, *arguments])
