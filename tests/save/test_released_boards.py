"""What release 1.0 left on a board still opens. Never regenerate released_boards.json.

It has nvm and the backup file as runs of bytes by their place, MicroPython's files by path, and
the sections that they hold, without their final zeros.
"""

import json
import random
from pathlib import Path

import pytest

from core.save import notice
from host_sim.saves.flash_model import SECTOR, Flash
from host_sim.uf2 import lfs
from tests.save.moves import play, state
from tests.save.picos import CircuitPythonPico, MicroPythonPico

BOARDS = json.loads(Path(__file__).with_name("released_boards.json").read_text())


def assert_opens_and_plays_on(pico, sections, expected_notice):
    save = pico.power_on()
    assert save.notice == expected_notice
    assert {name: getattr(save, name).rstrip(b"\0").hex() for name in sections} == sections
    assert not any(save.descent + save.scores)
    play(save, random.Random(0), 3)
    again = pico.power_on()
    assert (again.notice, state(again)) == (notice.NONE, state(save))


@pytest.mark.parametrize(
    ("parts", "holds", "expected_notice"),
    [
        (["nvm", "backup"], "sections", notice.NONE),
        (["nvm"], "sections", notice.NONE),
        (["backup"], "backed_up", notice.ROLLED_BACK),
    ],
)
def test_circuitpythons_nvm_and_backup(parts, holds, expected_notice):
    pico, released = CircuitPythonPico(), BOARDS["circuitpython"]
    starts = {"nvm": 0, "backup": pico.drive.file_at}
    for part in parts:
        for at, run in released[part].items():
            pico.flash.program(starts[part] + int(at), bytes.fromhex(run))
    assert_opens_and_plays_on(pico, released[holds], expected_notice)


def test_micropythons_folders():
    released = BOARDS["micropython"]
    files = {path.lstrip("/"): bytes.fromhex(data) for path, data in released["files"].items()}
    pico = MicroPythonPico(Flash(lfs.build(files, 32 * SECTOR).contents))
    assert_opens_and_plays_on(pico, released["sections"], notice.NONE)
