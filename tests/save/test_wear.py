import random

import pytest

from core.survival.calendar import creation
from core.survival.state.campaign import Campaign
from core.survival.terms import modes
from host_sim.bots import games
from host_sim.bots.sensible import Sensible
from tests.save.picos import CircuitPythonPico, Feather, MicroPythonPico

PICOS = {
    "circuitpython": CircuitPythonPico,
    "micropython": lambda: MicroPythonPico(sectors=212),
    "feather": Feather,
}


@pytest.mark.parametrize(
    ("runtime", "bytes_in_use", "moves_an_erase"),
    [
        ("circuitpython", 1600, 100),
        ("circuitpython", None, 80),  # its one sector holds the snapshot too
        ("micropython", None, 100),
        ("feather", None, 100),
    ],
)
def test_wear_when_no_byte_of_the_save_is_zero(runtime, bytes_in_use, moves_an_erase):
    pico, chance, moves = PICOS[runtime](), random.Random(0), 2000
    save = pico.power_on()
    left = bytes_in_use or sum(map(len, save.sections))
    for section in save.sections:
        section[:left] = b"\1" * min(left, len(section))
        left = max(0, left - len(section))
    save.commit()
    save.compact()
    pico.flash.erases.clear()
    for _ in range(moves):
        for _ in range(4):
            at = chance.randrange(len(save.campaign) - 1)
            save.campaign[at : at + 2] = chance.randbytes(2)
        save.commit()
        save.tidy()
    assert 0 < max(pico.flash.erases.values()) <= moves // moves_an_erase


@pytest.mark.parametrize(
    ("runtime", "seats"),
    [("circuitpython", 1), ("circuitpython", 4), ("micropython", 1), ("micropython", 4)],
)
def test_no_sector_is_erased_once_in_100_moves_of_survival(runtime, seats):
    pico, moves, seed = PICOS[runtime](), 0, 0
    save = pico.power_on()
    for section in (save.settings, save.progress, save.dive, save.descent, save.scores):
        section[:] = b"\1" * len(section)
    save.commit()
    save.compact()
    pico.flash.erases.clear()
    while moves < 2000:
        seed += 1
        game = Campaign(save.campaign)
        creation.begin(game, bytes([seed]), modes.STANDARD, seats)
        for _ in games.moves(game, Sensible(), games.FRACTURE_BY):
            save.commit()
            save.tidy()
            moves += 1
    assert 0 < max(pico.flash.erases.values()) <= moves // 100
    assert pico.power_on().sections == save.sections
