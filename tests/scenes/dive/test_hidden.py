"""Two rows that the player cannot yet tell apart give the same frames, timing and sounds."""

import random

import pytest

from core import buttons, scenes
from core.dive import layout, moves, names, rules, table
from core.save.store import Save
from core.stage import Stage
from host_sim.dive import catalogue
from host_sim.dive.presses import enter_move
from tests.scenes.dive.diver import DIVES


class Camera:
    """Records all that reaches the player."""

    def __init__(self, opening):
        self.stage = Stage(Save(), b"", False)
        self.stage.save.dive[: len(opening)] = opening
        self.stage.start(scenes.Board, self.stage.save.dive)
        self.film = []
        self.shoot()

    def shoot(self):
        self.stage.draw()
        self.film.append((bytes(self.stage.canvas.pixels), self.stage.sound, self.stage.wait_ms))
        self.stage.sound = 0

    def press(self, button):
        self.stage.press(button)
        self.shoot()

    def play(self, move):
        """Walk the cursor round everything on offer, then make the move and watch it."""
        picker = self.stage.scenes[-1].picker
        for _ in picker.verbs:
            self.press(buttons.RIGHT)
            if picker.choice[0] != names.STALL:
                self.press(buttons.A)
                self.press(buttons.RIGHT)
                self.press(buttons.B)
        enter_move(self, move)
        while self.stage.wait_ms:
            self.stage.elapse(self.stage.wait_ms)
            self.shoot()


def told(state, move):
    """Play a move, and return what the rules say that the player learns."""
    events = rules.play(state, move)
    return (
        [(event.what, event.slot) for event in events],
        state[layout.SCANNED_FACE],
        table.result(state),
    )


def whole(opening):
    return opening + bytes(layout.STATE_SIZE - len(opening))


@pytest.mark.parametrize("number", DIVES)
def test_rows_that_cannot_be_told_apart_look_the_same(number):
    chance = random.Random(number)
    dive = catalogue.dives()[number]
    compared = 0
    for _ in range(12):
        loadout = chance.randrange(len(dive.loadouts))
        openings = [dive.opening(row, loadout) for row in chance.sample(dive.orders(), 2)]
        states = [whole(opening) for opening in openings]
        cameras = [Camera(opening) for opening in openings]
        for _ in range(9):
            alike = []
            for move in moves.legal(states[0]):
                first, second = (told(bytearray(state), move) for state in states)
                if first == second and first[-1] == names.PLAYING:
                    alike.append(move)
            if not alike:
                break
            move = chance.choice(alike)
            for state, camera in zip(states, cameras, strict=True):
                rules.play(state, move)
                camera.play(move)
            compared += 1
        assert cameras[0].film == cameras[1].film
    assert compared > 12


def test_rows_that_can_be_told_apart_look_different():
    cameras = [Camera(catalogue.dives()[1].opening(row)) for row in ("MMTW", "WMTM")]
    for camera in cameras:
        camera.play(moves.make(names.SCAN, 0))
    assert cameras[0].film[0] == cameras[1].film[0]
    assert cameras[0].film[-1] != cameras[1].film[-1]
