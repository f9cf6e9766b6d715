"""A board that has been flashed or used before, or that speaks another language."""

from types import SimpleNamespace

import pytest

from host_sim import cli
from host_sim.bundle import launcher
from host_sim.flash import installed
from host_sim.flash.drive import Drive
from tests.flash.fake_board import Pin

MINE = """
BOARD_IDS = "raspberry_pi_pico"
DISPLAY = "sh1106"
SDA = "GP0"
SCL = "GP1"
ACTIVE_HIGH = True
BUTTONS = {"previous": "GP6", "a": "GP7", "next": "GP8"}
"""
CUSTOM = "thirdbeat/boards/custom.py"


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "mine.py").write_text(MINE)
    return str(tmp_path / "mine.py")


@pytest.mark.parametrize("board", ["mine", "retrogaming"])
def test_a_plain_flash_keeps_the_installed_profile(pico, game, install, mine, board, capsys):
    assert install("--board", mine if board == "mine" else board) == 0
    before = pico.files()
    capsys.readouterr()
    assert install() == 0
    assert pico.files() == before
    assert f"profile {'on the board' if board == 'mine' else board}." in capsys.readouterr().out


def test_so_it_does_on_micropython(pico, game, mine):
    pico.runtime, pico.version = "micropython", (1, 28, 0)
    assert cli.main(["flash", "--port", "fake", "--board", mine]) == 0
    before = pico.files()
    assert cli.main(["flash", "--port", "fake"]) == 0
    assert pico.files() == before


def test_another_profile_replaces_it_when_asked_for(pico, game, install, mine):
    assert install("--board", mine) == install("--board", "pico") == install() == 0
    assert [path for path in pico.files() if "boards" in path] == ["thirdbeat/boards/pico.py"]


def test_a_stock_profile_that_was_edited_on_the_drive_is_kept_too(pico, game, install):
    assert install() == 0
    path = "thirdbeat/boards/pico.py"
    pico.put({path: pico.files()[path].replace(b"GP16", b"GP17").replace(b"\n", b"\r\n")})
    assert install() == 0
    assert b"SPEAKER = 'GP17'" in pico.files()[CUSTOM]


@pytest.mark.parametrize("lines", [0, 4])
def test_an_own_profile_that_is_cut_short_is_not_guessed_at(
    pico, game, install, mine, refusal, lines
):
    assert install("--board", mine) == 0
    pico.put({CUSTOM: b"".join(pico.files()[CUSTOM].splitlines(keepends=True)[:lines])})
    before = pico.files()
    assert "give --board" in refusal(install())
    assert pico.files() == before


def test_a_stock_profile_that_is_cut_short_is_mended(pico, game, install):
    assert install("--board", "waveshare") == 0
    before = pico.files()
    pico.put({"thirdbeat/boards/waveshare.py": b"DISPLAY = 'sh1"})
    assert install() == 0
    assert pico.files() == before


@pytest.mark.parametrize(
    ("settings", "delays"),
    [
        (b'CIRCUITPY_WIFI_SSID = "home"\nCIRCUITPY_WIFI_PASSWORD = "secret"\n', True),
        (b'\xef\xbb\xbf  CIRCUITPY_WIFI_SSID="caf\xe9"\r\n', True),
        (b'# CIRCUITPY_WIFI_SSID = "home"\n', False),
        (b'CIRCUITPY_WIFI_SSID = ""\nWIFI_SSID = "home"', False),
        (b"", False),
    ],
)
def test_wifi_settings_are_named_and_left_alone(pico, game, install, settings, delays, capsys):
    pico.put({"settings.toml": settings})
    assert install() == 0
    said = capsys.readouterr().out
    assert (installed.WIFI_DELAY in said, "secret" in said) == (delays, False)
    assert pico.files()["settings.toml"] == settings


@pytest.mark.parametrize("name", [launcher.SAFE_MODE, "safemode.txt"])
def test_the_owners_program_for_safe_mode_stays_in_charge(pico, game, install, name):
    pico.put({name: b"print('mine')"})
    assert install() == 0
    programs = {path: content for path, content in pico.files().items() if "safemode" in path}
    assert programs == {name: b"print('mine')"}


def test_ours_follows_the_profile(pico, game, install):
    assert install() == install("--board", "retrogaming") == 0
    assert b"'GP2'" in pico.files()[launcher.SAFE_MODE]


@pytest.mark.parametrize(
    "traceback",
    [
        '見出し:\r\n  ファイル "code.py", 行 9<module> 内の\r\n',
        'Заголовок:\r\n  Файл "code.py", строка 9, в <module>\r\n',
        'Başlık:\r\n  "code.py" dosyası, 9 numaralı satır, içinde <module>\r\n',  # noqa: RUF001
    ],
)
def test_a_failed_start_is_known_in_any_language(pico, game, refusal, traceback):
    pico.console = f"{traceback}ValueError: GP4\r\n".encode()
    assert "has not started: ValueError: GP4" in refusal(cli.main(["flash", "--port", "fake"]))


def test_safe_mode_is_asked_about_and_not_read(pico, game, refusal):
    pico.safe_mode_reason, pico.console = "user", b""
    assert "safe mode" in refusal(cli.main(["flash", "--port", "fake"]))


def test_a_clone_on_micropython_keeps_its_profile(pico, game, mine, monkeypatch):
    names = SimpleNamespace(**{f"GP{number}": number for number in range(9)})
    monkeypatch.setattr(Pin, "board", names, raising=False)
    pico.runtime, pico.version, pico.chip = "micropython", (1, 28, 0), "rp2040 "
    assert cli.main(["flash", "--port", "fake", "--board", mine]) == 0
    before = pico.files()
    assert cli.main(["flash", "--port", "fake"]) == 0
    assert pico.files() == before


def test_bytecode_that_is_cut_short_is_known_before_the_board_is_asked_to_run_it(
    pico, game, install
):
    game["core/c.mpy"] = b"bytecode"
    assert install() == 0
    assert not installed.has_damaged_code(Drive(pico.root))
    pico.put({"thirdbeat/core/c.mpy": b"byte"})
    assert installed.has_damaged_code(Drive(pico.root))
