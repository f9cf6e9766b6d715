import pytest
from PIL import Image

from core import scenes
from core.gfx.canvas import CENTRE, ERASE
from core.save import writer
from core.save.store import Save
from core.stage import Scene, Stage
from host_sim import cli
from host_sim.virtual_board.virtual import VirtualBoard
from host_sim.virtual_board.words import words
from tests.firmware.probe import BOARDS

TO_SETTINGS = "a up a"


@pytest.fixture(autouse=True)
def in_scratch_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("board", BOARDS)
def test_run_prints_the_words_and_saves_the_pictures(board, capsys, tmp_path):
    (tmp_path / "keys").write_bytes(b"\xef\xbb\xbfA\r\nUP, # the last row\r\n")
    flags = ["--script", "keys", "--keys", "a", "--text", "--png", "p", "--gif", "g"]
    assert cli.main(["run", "--board", board, *flags]) == 0
    assert capsys.readouterr().out.startswith("SETTINGS\nSound  on\n")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["g", "keys", "p"]
    with Image.open("p") as png, Image.open("g") as gif:
        assert gif.n_frames >= 4
        gif.seek(gif.n_frames - 1)
        assert gif.convert("1").tobytes() == png.tobytes()


def test_words_that_are_drawn_as_art_are_printed_too():
    assert VirtualBoard().words()[0] == "THIRD BEAT"
    screen = " ".join(VirtualBoard(scene=(scenes.Direct, "dive", "", 1, "MMTW")).words())
    for word in ("[1] 2 RED", "TRACE", "RAM", "SCAN", "HIBERNATE", "BREACH"):
        assert word in screen


def test_a_named_save_carries_the_game_on(capsys):
    cli.main(["run", "--save", "game", "--keys", f"{TO_SETTINGS} a"])
    cli.main(["run", "--save", "game", "--keys", TO_SETTINGS, "--text"])
    assert "Sound  off" in capsys.readouterr().out


def test_a_direct_start_reports_a_damaged_save_and_leaves_it_alone(capsys, tmp_path):
    (tmp_path / "game").write_text("a shopping list")
    assert cli.main(["run", "--save", "game", "--dive", "1", "--keys", "a a a"]) == 0
    assert "game is damaged" in capsys.readouterr().err
    assert (tmp_path / "game").read_text() == "a shopping list"


def test_a_saved_game_that_cannot_be_continued_is_named(capsys, tmp_path):
    save = Save()
    save.dive[:] = b"\xff" * len(save.dive)
    (tmp_path / "game").write_bytes(writer.snapshot(save.sections))
    assert cli.main(["run", "--save", "game"]) == 0
    assert capsys.readouterr().err.endswith("cannot be continued (its dive is damaged)\n")


def test_the_seed_alone_decides_the_games_entropy():
    first, again, other = (VirtualBoard(seed=seed).stage.entropy() for seed in (1, 1, -1))
    assert first == again != other


def test_a_crash_fails_the_run_with_its_traceback(monkeypatch, capsys):
    monkeypatch.setattr(Stage, "press", lambda *_: 1 // 0)
    assert cli.main(["run", "--keys", "a", "--text"]) == 1
    assert "ZeroDivisionError" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("run --keys jump", "--keys, line 1: 'jump'"),
        ("run --script absent", "absent"),
        ("run --board gameboy", "no board or profile file 'gameboy'"),
        ("run --dive 0", "is not a dive"),
        ("run --row MMTW", "--row needs --dive"),
        ("run --dive 1 --row MMMM", "'MMMM' is not a row of dive 1"),
        ("run --dive 1 --survival", "not allowed with"),
        ("run --png absent/p.png", "no folder absent"),
        ("run --save . --keys a", "is a folder"),
        ("run --save game --png game", "would be overwritten"),
        ("run --keys save:abc", "save: line is damaged"),
        ("play --scale 0", "--scale"),
        ("play --save game --record game", "would be overwritten"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(flags, cause, capsys, tmp_path):
    assert cli.main(flags.split()) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not list(tmp_path.iterdir())


def test_words_are_in_reading_order_and_covered_ones_are_left_out():
    class Dialog(Scene):
        def draw(self, canvas):
            canvas.text("last", 64, 56, CENTRE)
            canvas.text("right", 90, 0)
            canvas.text("t", canvas.text("lef", 0, 0), 0)
            canvas.text("hidden", 20, 24)
            canvas.fill(10, 16, 100, 24, ERASE)

    assert words(Dialog(None)) == ["left  right", "last"]
