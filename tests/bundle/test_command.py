"""`thirdbeat bundle` writes exactly a board's files, and harms no others."""

from pathlib import Path

import pytest

from host_sim import cli
from host_sim.bench import staging
from host_sim.bundle import bytecode, contents, folder, launcher, manifest
from host_sim.profiles import profile_file
from host_sim.support.errors import UserError
from tests import micropython

DRIVER = f"thirdbeat/{contents.DRIVER}"
BOOT_PY = {launcher.BOOT: launcher.boot(profile_file.load("pico"))}


def files_in(root):
    paths = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def small_bundle(starter, *paths):
    files = {f"thirdbeat/{path}": path.encode() for path in paths}
    return files | {manifest.PATH: manifest.encode(files), starter: launcher.source("pico")}


def test_a_pico_gets_the_driver_with_its_notice_and_licence(tmp_path):
    assert cli.main(["bundle", "--out", str(tmp_path)]) == 0
    files = files_in(tmp_path)
    assert files[DRIVER].startswith(b"# SPDX-FileCopyrightText: 2019 Scott Shawcroft")
    assert b"class SSD1306" in files[DRIVER]
    assert b"typing" not in files[DRIVER]
    assert b"Permission is hereby granted" in files[f"thirdbeat/{contents.DRIVER_LICENCE}"]
    assert manifest.decode(files[manifest.PATH]) == {path for path in files if "/" in path}
    assert [path for path in files if "/boards/" in path] == ["thirdbeat/boards/pico.py"]
    assert not [path for path in files if "micropython" in path or "host_sim" in path]


@pytest.mark.parametrize(("runtime", "header"), [("circuitpython", b"C"), ("micropython", b"M")])
def test_modules_are_portable_bytecode_unless_source_is_asked_for(runtime, header, tmp_path):
    command = ["bundle", "--runtime", runtime, "--out", str(tmp_path)]
    assert cli.main(command) == 0
    # Format 6, no native code, and small integers of 31 bits.
    assert {path.read_bytes()[:4] for path in tmp_path.rglob("*.mpy")} == {header + b"\6\0\x1f"}
    assert not list(tmp_path.glob("thirdbeat/core/*.py"))
    assert cli.main([*command, "--source"]) == 0
    assert not list(tmp_path.rglob("*.mpy"))
    assert "class Stage:" in (tmp_path / "thirdbeat/core/stage.py").read_text()


def test_a_traceback_from_bytecode_names_the_module_and_its_line(tmp_path):
    staging.write(bytecode.compiled({"deep/fault.py": "\n\n1 // 0"}, "micropython"), tmp_path)
    caught = "import sys\ntry: import deep.fault\nexcept Exception as e: sys.print_exception(e)"
    assert 'File "deep.fault", line 3' in micropython.run("-c", caught, folder=tmp_path)


@pytest.mark.parametrize(
    ("board", "runtime", "starters", "other"),
    [
        ("pico", "micropython", ["main.py"], "circuitpython"),
        ("macropad", "circuitpython", ["code.py", "boot.py", "safemode.py"], "micropython"),
        ("featherwing", "circuitpython", ["code.py", "boot.py", "safemode.py"], "micropython"),
    ],
)
def test_other_boards_get_only_what_they_use(board, runtime, starters, other):
    files = contents.build(profile_file.load(board), runtime)
    assert [path for path in files if "/" not in path and path.endswith(".py")] == starters
    assert not [path for path in files if "adafruit" in path or other in path]


def test_a_profile_file_ships_under_a_safe_name(tmp_path):
    path = tmp_path / "my board's.v2.py"
    path.write_bytes(Path(contents.SOURCE_ROOT, "boards/pico.py").read_bytes())
    files = contents.build(profile_file.load(str(path)), "circuitpython")
    assert files["code.py"].endswith(b"main('custom')\n")
    assert b"GP10" in files["thirdbeat/boards/custom.py"]


def test_a_rerun_leaves_the_new_bundle_and_the_users_files(tmp_path):
    folder.write(small_bundle("code.py", "old/deep/a.py", "b.py") | BOOT_PY, tmp_path)
    theirs = {"notes.txt": b"mine", "thirdbeat/mine.py": b"mine too"}
    for path, content in theirs.items():
        (tmp_path / path).write_bytes(content)
    second = small_bundle("main.py", "b.py", "c.py")
    folder.write(second, tmp_path)
    assert files_in(tmp_path) == second | theirs
    assert not (tmp_path / "thirdbeat/old").exists()


@pytest.mark.parametrize(
    ("path", "content"),
    [
        ("code.py", b"print('mine')"),
        ("code.py", launcher.source("pico") + b"print('edited')"),
        ("boot.py", b"print('mine')"),
        ("thirdbeat", b"a file"),
        ("thirdbeat/core/a.py", b"a checkout of the source"),
        (manifest.PATH, b"my list\n"),
    ],
)
def test_a_file_in_the_way_is_named_and_nothing_is_written(tmp_path, path, content):
    (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / path).write_bytes(content)
    with pytest.raises(UserError, match=f"{path} is in the way"):
        folder.write(small_bundle("code.py", "core/a.py") | BOOT_PY, tmp_path)
    assert files_in(tmp_path) == {path: content}


def test_a_link_is_not_followed(tmp_path):
    out, elsewhere = tmp_path / "out", tmp_path / "elsewhere"
    folder.write(small_bundle("code.py", "old/a.py"), out)
    (out / "thirdbeat/old").rename(elsewhere)
    (out / "thirdbeat/old").symlink_to(elsewhere)
    with pytest.raises(UserError, match="in the way"):
        folder.write(small_bundle("code.py"), out)
    assert (elsewhere / "a.py").exists()


def test_a_manifest_claims_nothing_outside_our_folder_or_cut_short():
    lines = b"../a\n/etc/a\nboot.py\nthirdbeat/../a\nthirdbeat/ours.py\nthirdbeat/cut"
    listed = manifest.decode(manifest.encode({}) + lines)
    assert listed == {manifest.PATH, "thirdbeat/ours.py"}


def test_a_save_file_is_removed_or_rewritten_only_while_it_is_blank(tmp_path):
    with_save = small_bundle("code.py") | contents.BLANK_SAVE_FILES
    without = small_bundle("main.py")
    for files in (with_save, without):
        folder.write(files, tmp_path)
        assert files_in(tmp_path) == files
    [path] = contents.BLANK_SAVE_FILES
    (tmp_path / path).write_bytes(b"in use")
    for files in (with_save, without):
        folder.write(files, tmp_path)
        assert files_in(tmp_path) == files | {path: b"in use"}


def test_the_owners_own_safemode_py_stays(tmp_path):
    (tmp_path / launcher.SAFE_MODE).write_bytes(b"mine")
    assert cli.main(["bundle", "--out", str(tmp_path)]) == 0
    assert (tmp_path / launcher.SAFE_MODE).read_bytes() == b"mine"
