"""`thirdbeat flash`, against a fake board and a folder that stands for its drive."""

import shutil
from itertools import count

import pytest

from host_sim import cli
from host_sim.bench import on_board, routes
from host_sim.bundle import contents, launcher
from host_sim.flash import eject, runtimes
from host_sim.profiles import profile_file
from host_sim.support.errors import UserError
from tests.flash.fake_board import BOOT_OUT


def flash(*arguments):
    return cli.main(["flash", "--port", "fake", *arguments])


def bundle(runtime="circuitpython"):
    return contents.build(profile_file.load("pico"), runtime)


@pytest.mark.parametrize("runtime", contents.RUNTIMES)
def test_a_fresh_board_gets_the_real_bundle_for_its_runtime(pico, runtime, capsys):
    pico.runtime, pico.version = runtime, runtimes.RUNTIMES[runtime].oldest
    assert flash() == 0
    assert pico.files() == bundle(runtime)
    assert pico.restarts == ["soft"] + ["hard"] * (runtime == "circuitpython")
    assert "100%" in capsys.readouterr().out


def test_a_runtime_too_new_for_our_bytecode_gets_source_and_keeps_no_stale_form(pico, capsys):
    def modules():
        return {path.rpartition(".")[2] for path in pico.files() if "/core/" in path}

    for version, form in ((b"10.2.1", "mpy"), (b"11.0.0", "py"), (b"9.2.9", "mpy")):
        pico.put({"boot_out.txt": BOOT_OUT.replace(b"9.2.9", version)})
        assert cli.main(["flash", "--drive", str(pico.root)]) == 0
        assert modules() == {form}
        assert ("gets source" in capsys.readouterr().out) == (form == "py")


def test_the_profile_follows_the_boards_id(pico, game):
    pico.become("adafruit_feather_rp2040")
    assert flash() == 0
    assert pico.files()["code.py"] == launcher.source("featherwing")


def test_a_second_run_writes_nothing_and_leaves_the_drive_mounted(pico, game):
    flash()
    pico.changes.clear()
    pico.drive_held = True
    assert flash() == 0
    assert pico.changes == []
    assert pico.restarts == ["soft", "hard", "soft"]


def test_only_what_changed_is_copied(pico, game):
    flash()
    pico.changes.clear()
    game["core/a.py"] = b"a = 2\n"
    assert flash() == 0
    assert set(pico.changes) == {"code.py", "thirdbeat/core/a.py", "thirdbeat/files.txt"}
    assert pico.files() == bundle()


def test_only_our_own_stale_files_are_removed(pico, game, install):
    install()
    theirs = {"lib/x.py": b"x", "thirdbeat/core/mine.py": b"y", "thirdbeat.sav": b"a save"}
    pico.put(theirs | {"main.py": launcher.source("pico")})
    del game["core/deep/b.py"]
    assert install() == 0
    assert pico.files() == bundle() | theirs | {"boot_out.txt": BOOT_OUT}
    assert not (pico.root / "thirdbeat/core/deep").exists()


def test_a_users_programs_are_backed_up_and_no_backup_is_replaced(pico, game, install, tmp_path):
    pico.put({"code.py": b"first", "main.py": b"main", "boot.py": b"boot", "code.txt": b"text"})
    install()
    edited = launcher.source("pico") + b"# edited"
    pico.put({"code.py": edited})
    install()
    install()
    backups = {path.name: path.read_bytes() for path in pico.root.glob("thirdbeat-backup/*")}
    assert backups == {
        **{"code.py": b"first", "code-2.py": edited},
        **{"main.py": b"main", "boot.py": b"boot", "code.txt": b"text"},
    }
    assert {path.name for path in pico.root.glob("*.py")} == {"boot.py", "code.py", "safemode.py"}
    assert pico.files().items() >= bundle().items()
    assert (tmp_path / "boot.py.1").read_bytes() == b"boot"
    assert [path.read_bytes() for path in sorted(tmp_path.glob("code.py.*"))] == [b"first", edited]


def test_our_boot_py_follows_the_profile_and_is_never_taken_for_the_owners(pico, game, install):
    for name in ("pico", "waveshare"):
        assert install("--board", name) == 0
        assert pico.files()["boot.py"] == launcher.boot(profile_file.load(name))
    assert not (pico.root / "thirdbeat-backup").exists()


def test_a_new_boot_py_has_run_before_flash_says_that_it_is_done(pico, game, monkeypatch, capsys):
    def sleep(_):
        seen.append((pico.restarts[-1], "has started" in capsys.readouterr().out))

    seen = []
    monkeypatch.setattr("host_sim.flash.board.time.sleep", sleep)
    for game["core/a.py"] in (b"first", b"second"):
        assert flash() == 0
    assert seen == [("hard", False)]


def test_a_second_run_repairs_an_upgrade_cut_at_any_point(pico, game, refusal):
    game["old/stale.py"] = b"old"
    old = bundle()
    del old["boot.py"]
    del game["old/stale.py"]
    game |= {"new/module.py": b"new", "assets.bin": bytes(9000)}
    for cut in count():
        shutil.rmtree(pico.root)
        pico.put(old | {"boot.py": b"mine"})
        pico.changes, pico.changes_until_unplugged = [], cut
        if (status := flash()) == 0:
            break
        assert "run this again" in refusal(status)
        left = pico.files()
        if left["code.py"] == launcher.source("pico"):
            assert old.items() <= left.items(), "half a game must never start"
        pico.changes_until_unplugged = None
        assert flash() == 0
        assert pico.files() == bundle() | {"thirdbeat-backup/boot.py": b"mine"}
    assert cut > 15


def test_a_file_that_arrives_damaged_is_caught_and_the_game_is_not_started(pico, game, refusal):
    pico.garbles = "thirdbeat/core/a.py"
    assert "core/a.py was damaged" in refusal(flash())
    assert pico.files()["code.py"] == launcher.placeholder()


def test_a_held_drive_is_ejected_and_what_that_flushes_is_backed_up(
    pico, game, monkeypatch, capsys
):
    def let_go(drive):
        pico.drive_held = False
        pico.put({"code.py": b"just saved"})
        return True

    pico.drive_held = True
    monkeypatch.setattr(eject.MountedDrive, "eject", let_go)
    assert flash() == 0
    assert pico.files() == bundle() | {"thirdbeat-backup/code.py": b"just saved"}
    assert "Waiting" not in capsys.readouterr().out


def test_the_user_is_given_the_step_and_waited_for(pico, game, monkeypatch, capsys):
    pico.drive_held = True
    waits = count()
    monkeypatch.setattr(
        "host_sim.flash.board.time.sleep", lambda _: setattr(pico, "drive_held", next(waits) < 40)
    )
    assert flash() == 0
    assert "sudo eject" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("fault", "remedy"),
    [
        ({"drive_held": True}, "not ejected: close any files on it, run `sudo eject"),
        ({"free_blocks": 3}, "too full for the game and its save: delete 14 KB"),
        ({"version": (8, 2, 10)}, "CircuitPython 8.2.10 is too old: install 9.0 or later"),
        ({"runtime": "micropython", "version": (1, 23, 0)}, "too old: install 1.24 or later"),
        ({"runtime": "pycopy"}, "install CircuitPython or MicroPython"),
        ({"board_id": "unheard_of"}, "no profile is known for unheard_of: give --board"),
    ],
)
def test_a_refusal_is_one_line_and_writes_nothing(pico, game, refusal, fault, remedy):
    vars(pico).update(fault)
    assert remedy in refusal(flash())
    assert pico.changes == []
    assert pico.restarts == ["soft"]


def test_a_disk_that_fills_midway_is_named(pico, game, refusal):
    pico.blocks_that_really_fit = 5
    assert "for thirdbeat/assets.bin, as the board's disk is full: delete" in refusal(flash())


@pytest.mark.parametrize("path", ["thirdbeat", "code.py/inside"])
def test_a_file_where_a_folder_goes_or_the_reverse_is_kept(pico, game, install, refusal, path):
    pico.put({path: b"mine"})
    assert "in the game's way" in refusal(install())
    assert pico.files() == {path: b"mine", "boot_out.txt": BOOT_OUT}


def test_a_users_profile_is_checked_against_the_live_board(pico, game, refusal, tmp_path):
    profile = tmp_path / "mine.py"
    profile.write_text(
        'BOARD_IDS = ("mine",)\nDISPLAY = "ssd1306"\nSDA = "IO1"\nSCL = "IO2"\n'
        'BUTTONS = {"previous": "IO3", "next": "IO4", "a": "IO5"}\n'
    )
    pico.board_id, pico.pins = "mine", {"IO1": 0, "IO2": 1, "IO3": 3, "IO4": 4}
    assert "button a is on 'IO5'" in refusal(flash("--board", str(profile)))
    assert pico.changes == []
    pico.pins["IO5"] = 5
    assert flash("--board", str(profile)) == 0


@pytest.mark.parametrize(
    ("wiring", "cause"),
    [
        ('SDA = "GP4"\nSCL = "GP5"\nLED = "A0"\nSPEAKER = "GP26"', "used twice"),
        ('SDA = "GP2"\nSCL = "GP5"', "cannot run I2C"),
        ("", "has no ssd1306 built in"),
    ],
)
def test_wiring_is_checked_against_the_board_that_is_there(pico, refusal, tmp_path, wiring, cause):
    profile = tmp_path / "mine.py"
    profile.write_text(
        f'BOARD_IDS = ("pico",)\nDISPLAY = "ssd1306"\n{wiring}\n'
        'BUTTONS = {"previous": "GP10", "next": "GP11", "a": "GP12"}\n'
    )
    pico.put({"boot_out.txt": BOOT_OUT})
    assert cause in refusal(cli.main(["flash", "--drive", str(pico.root), "--board", str(profile)]))


def test_another_boards_profile_is_refused(pico, game, install, refusal):
    assert "raspberry_pi_pico has no such pin" in refusal(install("--board", "macropad"))


def test_a_drive_must_exist_be_recent_and_name_its_board(pico, game, refusal):
    def onto(path, *arguments):
        return cli.main(["flash", "--drive", str(path), *arguments])

    assert "hold a button while you plug" in refusal(onto(pico.root / "absent"))
    assert "has no boot_out.txt" in refusal(onto(pico.root))
    assert onto(pico.root, "--board", "pico") == 0
    pico.put({"boot_out.txt": BOOT_OUT.replace(b"9.2.9", b"8.0.0")})
    assert "too old" in refusal(onto(pico.root))


def test_the_save_file_is_made_once_and_then_left_alone(pico, game, install, monkeypatch):
    small = bundle()
    monkeypatch.setattr(contents, "build", lambda *_: small | contents.BLANK_SAVE_FILES)
    [(path, blank)] = contents.BLANK_SAVE_FILES.items()
    pico.put({path: blank[:4096]})
    install()
    assert pico.files()[path] == blank
    pico.put({path: bytes(len(blank)), "thirdbeat/core/a.py": b"an older release"})
    assert install() == 0
    assert pico.files()[path] == bytes(len(blank))


@pytest.mark.parametrize(
    ("changed", "answer"),
    [("thirdbeat-save.bak", "accepted"), ("thirdbeat/assets.bin", "does not hold this version")],
)
def test_a_benchmark_checks_the_installed_game_and_not_its_save(
    pico, changed, answer, monkeypatch, refusal
):
    def stop(*_):
        raise UserError("accepted")

    monkeypatch.setattr(routes, "routes", list)
    monkeypatch.setattr(on_board, "_save_set_aside", stop)
    assert changed in bundle()
    pico.put(bundle() | {changed: b"changed"})
    assert answer in refusal(cli.main(["bench", "--port", "fake"]))
