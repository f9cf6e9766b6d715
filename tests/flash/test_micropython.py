"""Real mpremote installs the game and moves saves, on a real MicroPython with littlefs in RAM."""

import os
import subprocess
import tty

import pytest

from core.save import writer
from core.save.store import Save
from host_sim import cli
from host_sim.bench import on_board, routes
from host_sim.bundle import contents
from host_sim.flash import board, link, start
from host_sim.profiles import profile_file
from host_sim.saves import transfer
from host_sim.support.errors import UserError
from tests import micropython

# The desktop build has no flash and no board name, so the test supplies them.
POWER_ON = """
import os, sys, vfs
class Flash:
    data = bytearray(b"\\xff" * 352 * 4096)
    def readblocks(self, block, buffer, offset=0):
        at = block * 4096 + offset
        buffer[:] = self.data[at : at + len(buffer)]
    def writeblocks(self, block, buffer, offset=0):
        at = block * 4096 + offset
        self.data[at : at + len(buffer)] = buffer
    def ioctl(self, operation, argument):
        return {4: 352, 5: 4096}.get(operation, 0)
vfs.umount("/")
vfs.VfsLfs2.mkfs(Flash())
vfs.mount(vfs.VfsLfs2(Flash()), "/")
class Pico:
    machine = "Raspberry Pi Pico with RP2040"
    Pin = None
    uname = staticmethod(lambda: Pico)
for name in "listdir mkdir remove rename rmdir stat statvfs".split():
    setattr(Pico, name, staticmethod(getattr(os, name)))
sys.modules["os"] = sys.modules["machine"] = Pico
"""


@pytest.fixture
def port(monkeypatch, tmp_path):
    """The serial port of a blank board: two terminals, joined by a copy in each direction."""
    # A soft reset ends the desktop build, so it is left out.
    monkeypatch.setattr(
        link.Link, "_enter_afresh", lambda self: self._transport.enter_raw_repl(soft_reset=False)
    )
    monkeypatch.setattr(link, "SOFT_RESTART", b"")
    monkeypatch.setattr(start, "SECONDS", 0)
    (board_end, console), (host_end, serial_port) = os.openpty(), os.openpty()
    tty.setraw(console)
    tty.setraw(serial_port)
    command = [micropython.executable(), "-X", "heapsize=4M", "-i", "-c", POWER_ON]
    processes = [
        subprocess.Popen(command, stdin=console, stdout=console, stderr=console, cwd=tmp_path),
        subprocess.Popen(["cat"], stdin=board_end, stdout=host_end),
    ]
    prompt = b""
    while b">>> " not in prompt:
        prompt += os.read(serial_port, 1024)
    assert b"Traceback" not in prompt
    processes.append(subprocess.Popen(["cat"], stdin=host_end, stdout=board_end))
    yield os.ttyname(serial_port)
    for process in processes:
        process.kill()
        process.wait()
    for descriptor in (board_end, console, host_end, serial_port):
        os.close(descriptor)


def saved_game(mark):
    save = Save()
    save.campaign[:] = bytes((mark + 7 * at) % 256 for at in range(len(save.campaign)))
    return writer.snapshot(save.sections)


def test_flash_push_reflash_and_pull(port, tmp_path, refusal, capsys):
    def thirdbeat(*arguments):
        return cli.main([*map(str, arguments), "--port", port])

    first, second = tmp_path / "first.sav", tmp_path / "it's second.sav"
    first.write_bytes(saved_game(1))
    second.write_bytes(saved_game(2))
    assert "run `thirdbeat flash` first" in refusal(thirdbeat("save", "push", first))

    with board.connect(port) as pico:
        pico.write("main.py", b"print('mine')", int)
    assert thirdbeat("flash") == 0
    with board.connect(port) as pico:
        assert pico.read("thirdbeat-backup/main.py") == b"print('mine')"
        assets = contents.build(profile_file.load("pico"), "micropython")["thirdbeat/assets.bin"]
        assert pico.read("thirdbeat/assets.bin") == assets
        pico.write("thirdbeat/assets.bin", b"an older release", int)
    assert "no save yet" in refusal(thirdbeat("save", "pull", first))

    assert thirdbeat("save", "push", first) == 0
    assert not (tmp_path / "board.sav.1").exists()
    assert thirdbeat("save", "push", second) == 0
    assert (tmp_path / "board.sav.1").read_bytes() == saved_game(1)

    assert thirdbeat("flash") == 0
    assert "Copied and checked 1 of" in capsys.readouterr().out

    (tmp_path / "first.sav.1").write_bytes(b"an earlier copy")
    for _ in range(2):
        assert thirdbeat("save", "pull", first) == 0
    kept = {path.name: path.read_bytes() for path in tmp_path.glob("first.sav*")}
    assert kept == {
        "first.sav": saved_game(2),
        "first.sav.1": b"an earlier copy",
        "first.sav.2": saved_game(1),
    }


@pytest.mark.parametrize(
    ("direction", "name", "cause"),
    [
        ("push", "absent.sav", "cannot read"),
        ("push", "damaged.sav", "is damaged"),
        ("pull", "absent/game.sav", "a folder that exists"),
        ("pull", "", "give a file"),
    ],
)
def test_a_bad_file_is_refused_before_the_board_is_disturbed(
    pico, tmp_path, refusal, direction, name, cause
):
    (tmp_path / "damaged.sav").write_bytes(saved_game(1)[:-9])
    assert cause in refusal(cli.main(["save", direction, str(tmp_path / name), "--port", "fake"]))
    assert pico.restarts == []


@pytest.mark.parametrize("save", [None, saved_game(1)], ids=["never played", "played"])
def test_a_benchmark_that_fails_gives_the_board_its_save_back(
    port, save, tmp_path, monkeypatch, refusal
):
    def play_and_fail(link, *_):
        transfer.confirm(link.run(transfer.import_script("micropython", saved_game(2))))
        raise UserError("a route went wrong")

    monkeypatch.setattr(routes, "routes", list)
    monkeypatch.setattr(on_board, "_play", play_and_fail)
    file = tmp_path / "mine.sav"
    assert cli.main(["flash", "--port", port]) == 0
    if save:
        file.write_bytes(save)
        assert cli.main(["save", "push", str(file), "--port", port]) == 0
        file.unlink()
    assert "a route went wrong" in refusal(cli.main(["bench", "--port", port]))
    assert cli.main(["save", "pull", str(file), "--port", port]) == 0
    assert file.read_bytes() == (save or writer.snapshot(Save().sections))
