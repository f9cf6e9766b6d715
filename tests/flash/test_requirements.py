"""What `flash` finds out before it writes, and what it says of the start."""

import pytest

from host_sim import cli
from host_sim.bundle import bytecode, launcher
from host_sim.flash import agent, requirements, start
from host_sim.profiles.pinouts import PINOUTS, RADIO
from host_sim.saves import transfer
from tests.flash.fake_board import display
from tests.flash.test_install import BOOT_OUT, flash

BUTTONS = 'BUTTONS = {"previous": "GP10", "next": "GP11", "a": "GP12"}\n'
WIRED = 'DISPLAY = "ssd1306"\nSDA = "GP4"\nSCL = "GP5"\n'
NRF = {"chip": "nrf52840", "platform": "nRF52840", "nvm": bytearray(8192)}


@pytest.fixture
def mine(pico, game, tmp_path):
    """Install a profile with this wiring, on a board that the game has never heard of."""
    pico.board_id = "mine"

    def install(wiring=WIRED, by_drive_with=None):
        (tmp_path / "mine.py").write_text(f'BOARD_IDS = ("mine",)\n{BUTTONS}{wiring}\n')
        if not by_drive_with:
            return flash("--board", str(tmp_path / "mine.py"))
        boot_out = BOOT_OUT.replace(b"raspberry_pi_pico", b"mine").replace(b"rp2040", by_drive_with)
        pico.put({"boot_out.txt": boot_out})
        return cli.main(["flash", "--drive", str(pico.root), "--board", str(tmp_path / "mine.py")])

    return install


@pytest.mark.parametrize("board_id", PINOUTS)
def test_every_board_that_we_know_is_accepted(pico, game, board_id, capsys):
    pico.become(board_id)
    if PINOUTS[board_id].screen:
        pico.display = display(128, 64) if "macropad" in board_id else display(240, 240)
    assert (pico.pins.get("LED") == RADIO) >= board_id.endswith("_w")
    assert flash() == 0
    assert capsys.readouterr().out.endswith(f"0.\n{launcher.WAY_BACK}\nThe game has started.\n")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"free_heap": requirements.LEAST_FREE_HEAP - 1}, "KB of memory free, and the game needs"),
        ({"built_without": {"keypad", "struct"}}, "built without keypad, struct: use a board"),
        ({"built_without": {"binascii"}}, "built without binascii.crc32: use a board with an RP"),
        (
            {"runtime": "micropython", "version": (1, 28, 0), "chip": "esp32"},
            "needs an RP2040 or RP2350: for Generic module with ESP32, look for CircuitPython",
        ),
        ({"total_blocks": 9, "free_blocks": 9}, "whole disk has 5: use a board with more flash"),
    ],
)
def test_a_board_that_cannot_play_is_refused_without_a_useless_step(
    pico, game, refusal, fault, cause
):
    vars(pico).update(fault)
    assert cause in refusal(flash())
    assert pico.changes == []


def test_a_python_without_long_integers_is_refused(pico, game, refusal, monkeypatch):
    class Small(int):
        def __rlshift__(self, _):
            raise OverflowError("small int overflow")

    assert (agent.has_long_integers(100), agent.has_long_integers(Small(100))) == (True, False)
    run = pico.exec_raw
    monkeypatch.setattr(
        pico, "exec_raw", lambda code, timeout: run(code.replace("has_long_integers(100)", "False"))
    )
    assert "has no long integers" in refusal(flash())


@pytest.mark.parametrize(
    ("named", "found", "cause"),
    [
        ("ssd1306", None, "mine has no ssd1306 built in"),
        ("ssd1306", display(240, 135), "the 240x135 display of mine is no ssd1306"),
        ("displayio", display(128, 32), "is 128x32, and the game needs 128x64"),
        ("displayio", display(296, 128, "EPaperDisplay"), "e-paper"),
    ],
)
def test_a_built_in_display_must_be_there_and_as_named(pico, mine, refusal, named, found, cause):
    pico.display = found
    assert cause in refusal(mine(f"DISPLAY = {named!r}"))
    pico.display = display(128, 64)
    assert mine(f"DISPLAY = {named!r}") == 0


@pytest.mark.parametrize("by_drive", [False, True])
def test_the_i2c_pair_is_checked_on_any_rp2_board_and_no_other(pico, mine, refusal, by_drive):
    crossed = WIRED.replace("GP4", "GP2") + 'LED = "LED"'
    assert "mine cannot run I2C" in refusal(mine(crossed, by_drive and b"rp2350a"))
    assert mine(WIRED + 'LED = "LED"', by_drive and b"rp2350a") == 0
    vars(pico).update(NRF)
    assert mine(crossed, by_drive and b"nRF52840") == 0


def test_a_drive_whose_chip_is_too_small_is_refused(pico, mine, refusal):
    assert "has a samd21g18, whose memory is too small" in refusal(mine(WIRED, b"samd21g18"))
    assert pico.files().keys() == {"boot_out.txt"}


@pytest.mark.parametrize(
    ("board", "chip", "said", "has_ring"),
    [
        ({}, b"rp2040", "", False),
        (NRF, b"nRF52840", "", True),
        (NRF | {"nvm": bytearray(4096)}, b"ESP32S3", "", True),
        (NRF | {"free_blocks": 900}, None, "no room for the save's log. So every move", False),
        ({"chip": "stm32f405", "nvm": bytearray(512)}, b"STM32F405RG", "keeps nothing", False),
        ({"chip": "imxrt1062", "nvm": None}, b"IMXRT1062DVJ6A", "keeps nothing", False),
    ],
)
def test_what_saving_costs_is_said(pico, mine, capsys, board, chip, said, has_ring):
    vars(pico).update(board)
    [ring] = transfer.RING_FILE
    for way in {None, chip}:
        assert mine(WIRED, way) == 0
        output = capsys.readouterr().out
        assert (said in output, "nvm" in output) == (True, bool(said))
        assert (ring in pico.files()) == has_ring


def test_the_ring_is_the_players_once_it_is_there(pico, mine):
    vars(pico).update(NRF)
    [(ring, blank)] = transfer.RING_FILE.items()
    pico.put({ring: bytes(len(blank))})
    assert mine() == 0
    assert not any(pico.files()[ring])


@pytest.mark.parametrize(("code", "asked"), [(b"", [[]]), (launcher.placeholder(), [])])
def test_moves_in_the_ring_go_into_nvm_before_the_drive_is_written(
    pico, mine, monkeypatch, code, asked
):
    def watch(script, timeout):
        if script == transfer.checkpoint_script():
            assert pico.writable
            changes_by_then.append(pico.changes[:])
        return run(script, timeout)

    vars(pico).update(NRF)
    pico.put(transfer.RING_FILE | {"code.py": code})
    changes_by_then, run = [], pico.exec_raw
    monkeypatch.setattr(pico, "exec_raw", watch)
    assert mine() == 0
    assert changes_by_then == asked


TRACEBACK = (
    b'Traceback (most recent call last):\r\n  File "code.py", line 5, in <module>\r\n'
    b"MemoryError: memory allocation failed\r\n"
)


@pytest.mark.parametrize(
    ("console", "cause"),
    [
        (TRACEBACK + b"Third Beat: started.\r\n", "MemoryError: memory allocation failed"),
        (b"Third Beat: could not start.\r\n" + TRACEBACK, "MemoryError: memory allocation failed"),
        (
            b"\x1b]0;code.py\x1b\\Third Beat: no display at 0x3C. Check its power. Retrying.\r\n",
            "no display at 0x3C. Check its power.",
        ),
        (b"Third Beat: not started, because a (GP14) is held.\r\n", "a (GP14) is held."),
    ],
)
def test_a_failed_start_is_reported_and_the_board_reset(pico, game, refusal, console, cause):
    pico.console = console
    line = refusal(flash())
    assert "the game is installed, but has not started: " in line
    assert line.endswith(f"{cause}\n")
    assert pico.restarts == ["soft", "hard"]


def test_a_silent_board_is_not_said_to_have_started(pico, game, capsys, monkeypatch):
    monkeypatch.setattr(start, "SECONDS", 0.01)
    pico.console = b""
    assert flash() == 0
    assert "did not say whether it started" in capsys.readouterr().out


def test_without_mpy_cross_the_board_gets_source(pico, capsys, monkeypatch):
    monkeypatch.setattr(bytecode, "available", lambda: False)
    assert flash() == 0
    assert "mpy-cross is not installed here" in capsys.readouterr().out
    assert not any(path.endswith(".mpy") for path in pico.files())
