"""`play --watch`, on a copy of the source that the tests edit."""

import shutil
import time
from argparse import ArgumentParser
from contextlib import ExitStack, closing

import pygame
import pytest

from host_sim import cli
from host_sim.commands import play
from host_sim.profiles import profile_file
from host_sim.saves import save_file
from host_sim.virtual_board.script import Switch, Wait
from host_sim.virtual_board.virtual import VirtualBoard
from host_sim.watch import board as watched
from host_sim.watch import edits, slips
from host_sim.watch.trail import Trail, Way
from host_sim.window import app
from host_sim.window.watching import WatchingApp

ENCOUNTERS = "core/content/survival/tables/encounters.toml"
SCREEN = "core/scenes/survival/day/encounter.py"
PATIENCE_SECONDS = 120


class Author:
    """Has a window open on the copy."""

    def __init__(self, root, board, window):
        self.root, self.board, self.window = root, board, window
        self.until(lambda: not board.is_loading)

    def until(self, is_done):
        end = time.monotonic() + PATIENCE_SECONDS
        while not is_done():
            assert time.monotonic() < end
            assert self.window.turn()

    def keys(self, keys):
        for key in keys.split():
            self.board.switch(key, True)
            self.board.wait(60)
            self.board.switch(key, False)
            for _ in range(100):
                self.board.wait(100)
        return self.board.picture()

    def edit(self, name, old, new):
        """Save by renaming, as many editors do, and return the picture once it has loaded."""
        path = self.root / name
        text = path.read_text("utf-8")
        assert old in text
        path.with_suffix(".tmp").write_text(text.replace(old, new, 1), "utf-8")
        path.with_suffix(".tmp").replace(path)
        self.until(lambda: self.board.is_loading)
        self.until(lambda: not self.board.is_loading)
        return self.board.picture()


@pytest.fixture
def author(tmp_path, monkeypatch):
    root = tmp_path.resolve() / "copy"
    for name in ("core", "firmware", "boards", "host_sim"):
        shutil.copytree(slips.ROOT / name, root / name)
    monkeypatch.syspath_prepend(root)  # which the game's process inherits
    monkeypatch.setattr(edits, "ROOT", root)
    parser = ArgumentParser()
    play.configure(parser)
    with ExitStack() as stack:

        def author(*flags):
            app.open_video()
            edited = stack.enter_context(edits.watching(None))
            args = parser.parse_args(["--seed", "1", *flags])
            board = watched.WatchedBoard(profile_file.load("pico"), args, None)
            stack.enter_context(closing(board))
            return Author(root, board, stack.enter_context(WatchingApp(board, 1, edited)))

        yield author


def test_an_edit_shows_with_the_same_cursor_and_on_the_same_page(author):
    user = author("--encounter", "well")
    opening, before = user.board.picture(), user.keys("down")
    after = user.edit(ENCOUNTERS, "Cover it", "Shut it")
    above_that_option = (0, 0, 128, 48)
    assert after != before
    assert after.crop(above_that_option) == before.crop(above_that_option)

    told = user.keys("a")
    retold = user.edit(ENCOUNTERS, "That is what I did", "So did I")
    summary = (0, 56, 128, 64)
    assert retold != told
    assert retold.crop(summary) == told.crop(summary)

    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_r, scancode=0, mod=0))
    user.until(lambda: user.board.is_loading)
    user.until(lambda: not user.board.is_loading)
    assert user.board.picture().crop(above_that_option) == opening.crop(above_that_option)


def test_a_slip_is_one_line_and_the_next_good_save_recovers(author, capsys):
    user = author("--encounter", "well")
    before = user.keys("down")
    elsewhere = "core/scenes/options.py"
    for name, old, new, said in (
        (ENCOUNTERS, '"Cover it"', '"Cover it', f"{ENCOUNTERS}: Illegal character"),
        (elsewhere, "import", "improt", "SyntaxError"),
        (SCREEN, "_INDENT: Final = 5", "_INDENT: Final = ...", f"{SCREEN}:"),
    ):
        assert user.edit(name, old, new) == before == user.keys("a")
        (line,) = capsys.readouterr().err.splitlines()
        assert said in line
        assert user.edit(name, new, old) == before
        assert not user.board.slip


def test_a_press_that_hangs_is_made_again_once_it_is_mended(author, monkeypatch):
    user = author("--encounter", "well")
    expected, before = user.keys("down"), user.keys("up")
    good = "        left_at = self.cursor\n"
    endless = "        while self.cursor == 0:\n            pass\n" + good
    user.edit(SCREEN, good, endless)
    user.keys("up")
    with monkeypatch.context() as patch:
        patch.setattr(watched, "LONGEST_STEP_SECONDS", 0.5)
        user.keys("up")
    assert "hangs" in user.board.slip
    assert user.edit(SCREEN, endless, good) == expected != before


def test_a_campaign_keeps_its_place_though_a_seed_now_deals_another(author, tmp_path):
    user = author("--survival", "--save", str(tmp_path / "game"))
    before = user.keys("a a a a a a a b b down down")
    kept = (tmp_path / "game").read_bytes()
    assert user.edit("core/stage.py", "rng.seed(self._generator, 0, entropy)", "pass") == before
    assert (tmp_path / "game").read_bytes() == kept


def test_the_players_own_game_is_read_and_never_written(tmp_path, monkeypatch):
    own = tmp_path / "own"
    monkeypatch.setattr(save_file, "default_path", lambda: own)
    assert cli.main(["run", "--survival", "--keys", "a a a", "--save", str(own)]) == 0
    kept, pictures = own.read_bytes(), []

    def turn(window):
        monkeypatch.setattr(WatchingApp, "turn", usual_turn)
        pictures.append(Author(None, window._watched, window).keys("a a a a"))
        return False

    usual_turn = WatchingApp.turn
    monkeypatch.setattr(WatchingApp, "turn", turn)
    assert cli.main(["play", "--watch", "--scale", "1"]) == 0
    plain = VirtualBoard(open_save=lambda: save_file.load(own))
    plain.play("a a a a")
    assert pictures == [plain.picture()]
    assert own.read_bytes() == kept


def test_a_recording_cannot_span_edits(capsys):
    assert cli.main(["play", "--watch", "--record", "keys"]) == 2
    assert "--record: not allowed with argument --watch" in capsys.readouterr().err


def test_a_long_game_is_reached_from_its_latest_saves():
    trail = Trail(Way(None), start_first=True)
    firsts = []
    for move in range(1, 100):
        for step in (Switch("a", True), Wait(10), Wait(20), Switch("a", False)):
            trail.add(step)
        trail.rest(bytes([move]))
        firsts.append(trail.ways()[0].save)
    assert (firsts[0], firsts[50], firsts[-1]) == (None, None, bytes([99]))
    assert [way.save for way in trail.ways()] == [bytes([99]), bytes([98]), bytes([97]), None]
    assert trail.ways()[1].gestures == [[Switch("a", True), Wait(30), Switch("a", False)], []]
