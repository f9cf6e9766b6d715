from dataclasses import replace
from pathlib import Path

import pytest

import boards.pico
from host_sim.profiles import needs, profile_file
from host_sim.profiles.pinouts import PINOUTS, RADIO
from host_sim.support.errors import UserError

PICO = Path(boards.pico.__file__).read_text(encoding="utf-8")
I2C = 'SDA = "GP4"\nSCL = "GP5"'


@pytest.fixture
def load(tmp_path):
    def load(text):
        path = tmp_path / "my board.py"
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return profile_file.load(str(path))

    return load


@pytest.mark.parametrize("name", profile_file.names())
def test_every_profile_is_found_by_each_of_its_ids(name):
    for each in profile_file.load(name).board_ids:
        is_pico = each in boards.pico.BOARD_IDS
        assert profile_file.for_board(each).origin == ("pico" if is_pico else name)


def test_micropython_machine_names_are_known_too():
    assert profile_file.for_board("Raspberry Pi Pico 2 W with RP2350").name == "pico"
    assert profile_file.for_board("Some Other Board with RP2040") is None


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + PICO.replace("\n", "\r\n"),
        PICO.replace("\n", "\r"),
        PICO.replace("    ", "\t").replace('"\n', '"  # checked\n\n'),
        PICO.replace("ssd1306", "SSD1306").replace('"up"', '"Up"').replace("SDA =", "SDA: str ="),
        PICO.replace("SPEAKER_ENABLE = None", ""),
    ],
)
def test_a_profile_as_people_save_it_is_the_same_profile(load, text):
    assert replace(load(text), name="pico", origin="pico") == profile_file.load("pico")


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('"GP10"', '"GP99"', "button up is on 'GP99', but raspberry_pi_pico has no such pin"),
        ('"GP10"', '"gp10"', "did you mean GP10?"),
        ('"GP10"', '"GP25"', "pin GP25 is used twice: for LED (as LED) and for button up"),
        ('"GP10"', '"GP23"', "raspberry_pi_pico_w has no such pin"),
        ('"GP10"', '"GP4"', "pin GP4 is used twice: for SDA and for button up"),
        ('"GP10"', "10", "button up is on 10, which is not a pin name"),
        ('"GP10"', "None", "button up is on None"),
        ('"GP10"', "board.GP10", "line 14: BUTTONS must be a literal"),
        ('"GP10",', '"GP10"', "line 1"),
        ('"b": "GP15",', "", "button 'b' is missing"),
        ('"b":', '"A":', "BUTTONS has 'a' twice"),
        ('"b":', '"start":', "unexpected button 'start'"),
        ('SCL = "GP5"', "", "SCL is missing"),
        ('SCL = "GP5"', 'SCL = "GP7"', "cannot run I2C with SDA on GP4 and SCL on GP7"),
        ('SDA = "GP4"\nSCL = "GP5"', "", "has no ssd1306 built in"),
        ('SCL = "GP5"', 'SDA = "GP5"', "line 12: SDA is set twice"),
        ("SPEAKER =", "SPEEKER =", "unknown setting SPEEKER; did you mean SPEAKER?"),
        ("ssd1306", "st7789", "DISPLAY is 'st7789'"),
        ("ssd1306", "displayio", "is the board's own display, and takes no pins"),
        ('"GP16"', '"LED"', "pin LED is used twice"),
        ('LED = "LED"', 'RST = "GP0"', "unknown setting RST; did you mean RESET?"),
        ('LED = "LED"', 'RESET = "GP10"', "used twice: for RESET and for button up"),
        ('LED = "LED"', "ROTATION = 90", "ROTATION is 90, not 0 or 180"),
        ('LED = "LED"', 'ACTIVE_HIGH = "False"', "ACTIVE_HIGH is 'False', not True or False"),
        ('LED = "LED"', 'DC = "GP0"', "SCL is for I2C and DC for SPI"),
        (I2C, 'SCK = "GP2"\nMOSI = "GP3"', "DC is missing"),
        (I2C, 'CS = "GP2"', "SCK is missing"),
        (I2C, 'RESET = "GP2"', "RESET is set, but the display's other pins are missing"),
        (I2C, 'SCK = "GP3"\nMOSI = "GP2"\nDC = "GP0"', "cannot run SPI with SCK on GP3 and"),
        (I2C, 'SCK = "GP26"\nMOSI = "GP3"\nDC = "GP0"', "cannot run SPI with SCK on GP26 and"),
        ('DISPLAY = "ssd1306"', "", "DISPLAY is missing"),
        ("DISPLAY =", "import board\nDISPLAY =", "line 10: a profile holds only lines like"),
        ("DISPLAY =", "#" * 70_000 + "\nDISPLAY =", "at most 64 KB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_slip_is_named_in_one_line(load, right, wrong, message):
    with pytest.raises(UserError, match=r"my board\.py: ") as caught:
        load(PICO.replace(right, wrong))
    assert message in str(caught.value)
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize(
    "content", [b"\xff\xfe", b"\0", b"", b"LED = " + b"-" * 50_000 + b"1"], ids=len
)
def test_what_is_no_profile_is_refused(load, content):
    with pytest.raises(UserError):
        load(content)


def test_a_profile_is_never_run(load, tmp_path):
    witness = tmp_path / "ran"
    with pytest.raises(UserError, match="literal"):
        load(PICO.replace('"LED"', f"open({str(witness)!r}, 'w')"))
    assert not witness.exists()


def test_the_pins_of_an_unknown_board_are_checked_against_the_live_one(load):
    profile = load(PICO.replace("raspberry_pi_", "other_").replace("GP16", "IO16"))
    with pytest.raises(UserError, match="SPEAKER is on 'IO16', but this board has no such pin"):
        profile.check_pins(profile_file.load("pico").pins.values())


def test_micropython_gets_pins_by_number_and_only_on_a_pico(load):
    assert "SPEAKER = 'GP26'" in load(PICO.replace("GP16", "A0")).source("micropython")
    with pytest.raises(UserError, match="macropad needs CircuitPython"):
        profile_file.load("macropad").source("micropython")


@pytest.fixture
def folder(monkeypatch, tmp_path):
    """A stand-in for boards/, to which a contributor adds a file."""
    (tmp_path / "pico.py").write_text(PICO, encoding="utf-8")
    monkeypatch.setattr(profile_file, "_FOLDER", tmp_path)
    return tmp_path


@pytest.mark.parametrize("name", ["mine", "MyBoard", "my-board", "board v1.2"])
def test_an_added_profile_loads_by_its_name_and_leaves_a_pico_its_own(name, folder):
    (folder / f"{name}.py").write_text(PICO.replace("GP16", "GP17"), encoding="utf-8")
    added = profile_file.load(name)
    assert added.parts["SPEAKER"] == "GP17"
    assert added.name.isidentifier()
    assert profile_file.for_board("raspberry_pi_pico").name == "pico"


def test_flash_does_not_guess_between_two_profiles(folder):
    for name in ("left", "right"):
        (folder / f"{name}.py").write_text(PICO.replace("raspberry", "other"), encoding="utf-8")
    with pytest.raises(UserError, match="left and right fit other_pi_pico: choose"):
        profile_file.for_board("other_pi_pico")


def test_the_new_settings_reach_the_firmware_and_default_to_what_a_profile_always_meant(load):
    def settings(text):
        found = {}
        exec(load(text).source("micropython"), {}, found)
        return [found[name] for name in ("SCK", "CS", "RESET", "ROTATION", "ACTIVE_HIGH")]

    assert settings(PICO) == [None, None, None, 0, False]
    spi = 'SCK = "A0"\nMOSI = "A1"\nDC = "GP0"\nRESET = "GP1"\nROTATION = 180\nACTIVE_HIGH = True'
    assert settings(PICO.replace(I2C, spi)) == ["GP26", None, "GP1", 180, True]


def test_a_pico_ws_led_can_only_be_switched(load):
    gpio = PINOUTS["raspberry_pi_pico_w"].gpio
    assert gpio["LED"] == RADIO
    needs.check_rp2_pins(profile_file.load("pico"), gpio, "a Pico W")
    with pytest.raises(UserError, match=r"SPEAKER is on LED, which on \w+_w is a pin of the radio"):
        load(PICO.replace('LED = "LED"', "").replace('"GP16"', '"LED"'))


def test_a_built_in_display_keeps_its_own_pins_and_kind(load):
    picopad = Path(boards.pico.__file__).with_name("picopad.py").read_text(encoding="utf-8")
    with pytest.raises(
        UserError, match="GP18 is used twice: for the display's SCK and for SPEAKER"
    ):
        load(picopad.replace("AUDIO", "GP18"))
    with pytest.raises(UserError, match="no ssd1306 built in; set DISPLAY to 'displayio'"):
        load(picopad.replace('"displayio"', '"ssd1306"'))


@pytest.mark.parametrize(
    ("profile", "found", "message"),
    [
        ("picopad", None, "has no display built in"),
        ("picopad", ("BusDisplay", 128, 32, "FourWire"), "is 128x32, and the game needs 128x64"),
        ("picopad", ("EPaperDisplay", 296, 128, "FourWire"), "e-paper"),
        ("macropad", ("BusDisplay", 240, 135, "FourWire"), "240x135 display of it is no sh1106"),
    ],
)
def test_a_live_boards_display_is_checked(profile, found, message):
    found = found and needs.Display(*found)
    needs.check_display(profile_file.load("pico"), found, "it")
    with pytest.raises(UserError, match=message):
        needs.check_display(profile_file.load(profile), found, "it")
