import random

import pygame
import pytest
from PIL import Image

from host_sim import cli
from host_sim.saves import save_file
from host_sim.virtual_board import film
from host_sim.virtual_board.script import Switch
from host_sim.window import app
from host_sim.window.controls import Controls
from host_sim.window.piezo import square_wave


def key(code, down=True, place=0):
    return pygame.event.Event(
        pygame.KEYDOWN if down else pygame.KEYUP, key=code, scancode=place, mod=0
    )


def taps(*codes):
    return [[key(code, down)] for code in codes for down in (True, False)]


@pytest.fixture
def play_with(monkeypatch, tmp_path):
    """Run `play` on one list of events a turn, with an uneven clock. Return its board."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(save_file, "default_path", lambda: tmp_path / "own")
    chance = random.Random(1)

    class Clock:
        def tick(self, rate):
            return chance.randrange(130)

    def play_with(turns, *flags):
        boards = []
        turns = iter([*turns, [pygame.event.Event(pygame.QUIT)]])
        view = app.View
        with monkeypatch.context() as patch:
            patch.setattr(pygame.time, "Clock", Clock)
            patch.setattr(pygame.event, "get", lambda: next(turns))
            patch.setattr(
                app, "View", lambda board, scale: boards.append(board) or view(board, scale)
            )
            assert cli.main(["play", "--scale", "1", *flags]) == 0
        return boards[0]

    return play_with


@pytest.mark.parametrize(
    "flags", [(), ("--board", "waveshare"), ("--board", "picopad", "--dive", "3")]
)
def test_a_recording_replays_exactly_from_the_save_that_it_began_with(play_with, tmp_path, flags):
    chance = random.Random(2)
    codes = [pygame.K_z, pygame.K_z, pygame.K_x, pygame.K_UP, pygame.K_DOWN, pygame.K_RIGHT]

    def mashing():
        return [[key(chance.choice(codes), chance.random() < 0.5)] for _ in range(120)]

    play_with(mashing(), "--save", "game")
    board = play_with(mashing(), "--save", "game", "--record", "keys", *flags)
    film.save_png(board.picture(), tmp_path / "played.png")
    assert cli.main(["run", "--script", "keys", "--png", "replayed.png", "--save", "again"]) == 0
    assert (tmp_path / "replayed.png").read_bytes() == (tmp_path / "played.png").read_bytes()
    assert (tmp_path / "again").read_bytes() == (tmp_path / "game").read_bytes()


def test_play_keeps_its_own_save_but_not_for_a_direct_start(play_with, tmp_path):
    play_with(taps(pygame.K_z), "--dive", "1")
    assert not (tmp_path / "own").exists()
    play_with(taps(pygame.K_z, pygame.K_z, pygame.K_z))
    assert (tmp_path / "own").stat().st_size


def test_screenshots_and_gifs_never_overwrite_a_file(play_with, tmp_path):
    (tmp_path / "thirdbeat-001.png").write_text("mine")
    board = play_with(taps(pygame.K_o, pygame.K_g, pygame.K_z, pygame.K_DOWN, pygame.K_s))
    assert (tmp_path / "thirdbeat-001.png").read_text() == "mine"
    with Image.open(tmp_path / "thirdbeat-002.png") as shot:
        assert shot.resize((128, 64)).tobytes() == board.picture().tobytes()
    with Image.open(tmp_path / "thirdbeat-001.gif") as gif:
        assert gif.n_frames >= 3


def test_a_button_is_down_while_any_key_or_gamepad_holds_it():
    app.open_video()
    handle = Controls().handle

    def pad(kind):
        return pygame.event.Event(kind, button=pygame.CONTROLLER_BUTTON_A)

    def stick(value):
        axis = pygame.CONTROLLER_AXIS_LEFTX
        return pygame.event.Event(pygame.CONTROLLERAXISMOTION, axis=axis, value=value)

    assert handle(pad(pygame.CONTROLLERBUTTONDOWN)) == [Switch("a", True)]
    assert handle(key(pygame.K_z)) == handle(pad(pygame.CONTROLLERBUTTONUP)) == []
    assert handle(key(pygame.K_z, False)) == [Switch("a", False)]
    assert handle(key(ord("ч"), place=pygame.KSCAN_X)) == [Switch("b", True)]
    assert handle(key(ord("ч"), False, pygame.KSCAN_X)) == [Switch("b", False)]
    assert handle(stick(15_000)) == []
    assert handle(stick(30_000)) == [Switch("right", True)]
    assert handle(stick(15_000)) == []
    assert handle(stick(-30_000)) == [Switch("right", False), Switch("left", True)]
    assert handle(pygame.event.Event(pygame.WINDOWFOCUSLOST)) == [Switch("left", False)]


@pytest.mark.parametrize("hertz", [65, 440, 4186])
def test_the_speakers_get_the_piezos_pitch(hertz):
    wave = square_wave(hertz)
    rises = sum(wave[at - 1] < wave[at] for at in range(len(wave)))
    assert rises * 44_100 / len(wave) == pytest.approx(hertz, rel=0.003)


@pytest.mark.parametrize("flags", [("--encounter", "well"), ("--enemy", "rats"), ("--descent",)])
def test_a_straight_start_spares_the_players_save_and_is_recorded(play_with, tmp_path, flags):
    board = play_with(taps(pygame.K_DOWN, pygame.K_z, pygame.K_z), "--record", "keys", *flags)
    assert not (tmp_path / "own").exists()
    film.save_png(board.picture(), tmp_path / "played.png")
    assert cli.main(["run", "--script", "keys", "--png", "replayed.png"]) == 0
    assert (tmp_path / "replayed.png").read_bytes() == (tmp_path / "played.png").read_bytes()
