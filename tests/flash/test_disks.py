"""What else a board's disk may hold or lack: stale files, macOS's notes, faults and room."""

import errno
import os
import random
from pathlib import Path

import pytest

from host_sim import cli
from host_sim.bundle import manifest
from host_sim.flash import plan
from host_sim.flash.disk import A_FOLDER
from host_sim.flash.identity import Identity
from host_sim.saves.flash_model import SECTOR, Flash
from host_sim.uf2 import lfs
from tests.flash.test_install import BOOT_OUT, bundle, flash
from tests.save.moves import play
from tests.save.picos import MicroPythonPico


def by_drive(pico):
    pico.put({"boot_out.txt": BOOT_OUT})
    return cli.main(["flash", "--drive", str(pico.root)])


def test_source_that_hides_our_bytecode_is_moved_aside(pico, game, install, capsys):
    game |= {"core/c.mpy": b"C", "core/__init__.mpy": b"C"}
    install()
    hiding = {"thirdbeat/core/c.py": b"stale", "thirdbeat/core/__init__.py": b""}
    pico.put(hiding)
    assert install() == 0
    assert "__init__.py and 1 more, which hid the game's own" in capsys.readouterr().out
    moved = {f"thirdbeat-backup/{path}": content for path, content in hiding.items()}
    assert pico.files() == bundle() | moved | {"boot_out.txt": BOOT_OUT}


def test_a_folder_that_hides_our_bytecode_is_refused_unless_it_was_ours(
    pico, game, install, refusal
):
    install()
    pico.put({"thirdbeat/core/deep/._b.py": b"notes"})
    del game["core/deep/b.py"]
    game["core/deep.mpy"] = b"C"
    assert install() == 0
    assert not (pico.root / "thirdbeat/core/deep").exists()
    pico.put({"thirdbeat/core/deep/mine.py": b""})
    assert "thirdbeat/core/deep on the board is in the game's way" in refusal(install())


def test_the_companions_of_our_files_are_removed_and_no_others(pico, game, install):
    install()
    theirs = {"._notes.txt": b"x", "thirdbeat/._mine.py": b"x", "boot_out.txt": BOOT_OUT}
    pico.put(theirs | dict.fromkeys(("._code.py", "._thirdbeat", "thirdbeat/core/._a.py"), b"x"))
    assert install() == 0
    assert pico.files() == bundle() | theirs


def test_macos_never_has_more_than_one_files_companions_on_the_drive(pico, game, monkeypatch):
    open_file, most = Path.open, []

    def as_macos(path, mode="r", **keywords):
        if mode == "wb" and pico.root in path.parents and path.name != "boot_out.txt":
            most.append(len(list(pico.root.rglob("._*"))))
            for made in (path, *path.parents[: len(path.relative_to(pico.root).parts) - 1]):
                made.with_name(f"._{made.name}").touch()
        return open_file(path, mode, **keywords)

    monkeypatch.setattr(Path, "open", as_macos)
    assert by_drive(pico) == 0
    assert most == [0] * (len(bundle()) + 1)
    assert pico.files() == bundle() | {"boot_out.txt": BOOT_OUT}


@pytest.mark.parametrize("is_there", [False, True], ids=["writing", "reading"])
def test_a_fault_over_the_port_names_its_file_and_a_remedy(pico, game, refusal, is_there):
    pico.failing_file = "thirdbeat/core/a.py"
    pico.put({pico.failing_file: b""} if is_there else {})
    line = refusal(flash())
    assert "cannot use thirdbeat/core/a.py on the board (OSError: [Errno 5]" in line
    assert "storage.erase_filesystem()" in line


@pytest.mark.parametrize(
    ("number", "others", "remedy"),
    [
        (errno.EIO, {}, "storage.erase_filesystem()"),
        (errno.ENOSPC, {}, "delete some files"),
        (errno.EROFS, {}, "plug the board in again, or leave out --drive"),
        (errno.EACCES, {"boot.py": b"remount"}, "; if its boot.py keeps the drive for the board"),
    ],
)
def test_a_fault_on_the_drive_names_its_file_and_a_remedy(
    pico, game, refusal, monkeypatch, number, others, remedy
):
    def fail(*_, **__):
        raise OSError(number, os.strerror(number))

    pico.put(others | {"boot_out.txt": BOOT_OUT})
    monkeypatch.setattr(Path, "mkdir", fail)
    line = refusal(cli.main(["flash", "--drive", str(pico.root)]))
    assert f"{'boot.py' if others else 'code.py'}: {os.strerror(number)}; " in line
    assert remedy in line


class EmptyLittlefs:
    identity = Identity("micropython", (1, 28, 0), "")

    def __init__(self, blocks, present=()):
        self.space = lambda: (SECTOR, blocks, blocks - 2)
        self.fingerprints = lambda paths: dict.fromkeys({*paths} & {*present}, A_FOLDER)
        self.listing = lambda folder: []


def fewest_blocks(files, present=()):
    for blocks in range(2, 300):
        try:
            plan.make(files, EmptyLittlefs(blocks, present))
        except plan.NoRoomError:
            continue
        return blocks


@pytest.mark.parametrize("sizes", [[SECTOR] * 3, [600] * 150, [300_000, 70_000]])
def test_the_least_room_that_is_accepted_holds_the_save_on_real_littlefs(sizes):
    files = {f"thirdbeat/core/module_{n}.mpy": bytes(size) for n, size in enumerate(sizes)}
    files[manifest.PATH] = manifest.encode(files)
    blocks = fewest_blocks(files)
    pico = MicroPythonPico(Flash(lfs.build(files, blocks * SECTOR).contents))
    save = pico.power_on()
    play(save, random.Random(0), 150, runs=20)
    assert (save.notice, pico.power_on().sections) == (0, save.sections)
    assert blocks - pico.files.used_block_count <= 6


def test_a_save_that_is_already_there_needs_no_room_twice():
    folders = ["thirdbeat-save", *(f"thirdbeat-save/{index}" for index in range(8))]
    files = {"thirdbeat/a": bytes(9000)}
    assert fewest_blocks(files) - fewest_blocks(files, folders) == 18
