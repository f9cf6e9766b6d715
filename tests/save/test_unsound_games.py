"""No save crashes or hangs the game, whatever it holds under a valid checksum."""

import random
import signal
from pathlib import Path

import pytest

from core import buttons
from core.save import writer
from core.save.store import Save
from core.stage import Stage
from host_sim import cli
from host_sim.saves import save_file
from host_sim.virtual_board.virtual import GameCrashError, VirtualBoard

TESTS = Path(__file__).parents[1]
UNSOUND = Path(__file__).parent / "samples" / "unsound"
SOUND = sorted(path for path in TESTS.rglob("*.sav") if path.parent != UNSOUND)
SECTIONS = [name for name, value in vars(Save()).items() if isinstance(value, bytearray)]
KEYS = (buttons.A,) * 4 + (buttons.B, buttons.UP, buttons.DOWN, buttons.LEFT, buttons.RIGHT)
HANG_SECONDS = 10  # of the processor's time, for a game that needs a twentieth of one


class Hang(BaseException):
    """Not an Exception, which the game would catch."""


@pytest.fixture(autouse=True)
def watchdog():
    def bark(*_):
        raise Hang

    if not hasattr(signal, "setitimer"):
        pytest.skip("this system cannot interrupt a hang")
    earlier = signal.signal(signal.SIGVTALRM, bark)
    yield
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    signal.signal(signal.SIGVTALRM, earlier)


class Memory:
    """A storage that holds one log."""

    room = 0

    def __init__(self, log):
        self.log = log

    def copies(self):
        yield self.log, False

    def resume(self, length):
        self.room = 1 << 20

    def append(self, record):
        self.log += record

    def replace(self, log):
        self.log = log
        self.resume(len(log))


def powered_on(log):
    signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS)
    return VirtualBoard(open_save=lambda: Save(Memory(log)), survive_bad_saves=True)


def state(board):
    return {name: bytes(getattr(board.stage.save, name)) for name in SECTIONS}


def is_refused(board):
    return type(board.stage.scenes[-1]).__name__ == "BrokenGame"


def press_at_random(board, chance, presses):
    """Play until a game is refused. Pressing the loop's queue spares the idle ticks of a tap."""
    for _ in range(presses):
        if is_refused(board):
            return
        board.loop.buttons._waiting = chance.choice(KEYS)
        board.wait(10)
        for _ in range(50):
            if board.stage.wait_ms:
                board.stage.wait_ms = 1
                board.wait(10)


def with_odd_byte(section, chance):
    saves = [save for save in map(save_file.load, SOUND) if any(getattr(save, section))]
    save = chance.choice(saves or [save_file.load(chance.choice(SOUND))])
    data = getattr(save, section)
    in_use = [at for at, byte in enumerate(data) if byte]
    at = chance.choice(in_use) if in_use and chance.random() < 0.6 else chance.randrange(len(data))
    data[at] = chance.choice((0, 255, data[at] ^ 1 << chance.randrange(8), chance.randrange(256)))
    return writer.snapshot(save.sections)


@pytest.mark.parametrize("section", SECTIONS)
def test_an_odd_byte_costs_at_most_the_game_that_holds_it(section, request):
    for seed in range(request.config.getoption("--odd-bytes")):
        chance = random.Random(f"{section} {seed}")
        board = powered_on(with_odd_byte(section, chance))
        try:
            board.play("a" + " down" * chance.choice((0, 0, 0, 1, 2, 3)) + " a")
            press_at_random(board, chance, 40)
        except (GameCrashError, Hang) as error:
            raise AssertionError(f"seed {seed}: {error!r}") from error
        if is_refused(board):
            before = state(board)
            board.play("down a")
            lost = [name for name, data in state(board).items() if data != before[name]]
            # A campaign's terminal is given up before the campaign is.
            assert lost in ([section], ["terminal"]), f"seed {seed}: {board.console.getvalue()}"


@pytest.mark.parametrize("name", ["background-removed", "item-removed", "dive-continue-crash"])
def test_a_game_that_cannot_go_on_is_announced_and_kept_until_the_player_says(name):
    board = powered_on((UNSOUND / f"{name}.sav").read_bytes())
    before = state(board)
    for keep in ("a", "b"):
        board.play("a a" if keep == "a" else "a")
        assert board.words()[0] == "CANNOT CONTINUE"
        board.play(keep)
        assert board.words()[1].startswith("Continue")
        assert state(board) == before
    board.play("a down a")
    assert not board.words()[1].startswith("Continue")
    assert sum(data != before[name] for name, data in state(board).items()) == 1


def test_the_dive_that_hung_plays_or_is_refused():
    for seed in range(10):
        board = powered_on((UNSOUND / "dive-hang.sav").read_bytes())
        board.play("a a")
        press_at_random(board, random.Random(seed), 40)
        assert board.words()


def test_a_new_campaign_replaces_an_unreadable_one():
    board = powered_on((UNSOUND / "background-removed.sav").read_bytes())
    board.play("a down down a down a a")
    assert not board.loop.rescues
    assert type(board.stage.scenes[0]).__name__ == "Session"


def test_run_names_the_cause_in_one_line_and_leaves_the_file(tmp_path, capsys):
    path = tmp_path / "game.sav"
    path.write_bytes((UNSOUND / "item-removed.sav").read_bytes())
    before = save_file.load(path).sections
    assert cli.main(["run", "--save", str(path), "--survival"]) == 0
    [line] = capsys.readouterr().err.splitlines()
    assert "cannot be continued" in line
    assert save_file.load(path).sections == before


def test_an_error_in_a_game_begun_since_power_on_is_a_crash(monkeypatch):
    board = VirtualBoard(scene=("core.scenes.direct", "dive", 1, None), survive_bad_saves=True)
    monkeypatch.setattr(Stage, "press", lambda *_: 1 // 0)
    with pytest.raises(GameCrashError):
        board.play("a")
