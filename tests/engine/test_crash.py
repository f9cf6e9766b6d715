"""The crash screen has no fault of its own, whatever it is given."""

from io import StringIO
from types import SimpleNamespace

import pytest

from core import modules
from firmware import crash
from host_sim.virtual_board.words import words
from tests.player import Player


def shown(traceback):
    stage = Player().stage
    hardware = SimpleNamespace(report=lambda error: traceback)
    crash.announce(SimpleNamespace(hardware=hardware, stage=stage, show=stage.draw), KeyError(7))
    return " ".join(words(stage.scenes[-1]))


@pytest.fixture
def key(monkeypatch):
    monkeypatch.setattr(modules, "is_bundled", lambda: True)
    return lambda opener: monkeypatch.setattr(crash, "open", opener, raising=False)


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ('  File "ab", line 12, in draw', "menu.py:12"),
        ('  Datei "ab", Zeile 12, in draw', "menu.py:12"),
        ('  "ab" dosyas\u0131, 12 numaral\u0131 sat\u0131r', "menu.py:12"),
        ('  File "ab"', "menu.py"),
    ],
)
def test_it_finds_the_place_in_any_language(line, place, key):
    key(lambda path: StringIO("ab scenes/menu\n"))
    assert f"crashed {place} KeyError: 7" in shown(f"Traceback\n{line}\nKeyError: 7\n")


@pytest.mark.parametrize("fault", [OSError, MemoryError, UnicodeError])
def test_it_does_without_the_key_to_the_short_names(fault, key):
    def fail(path):
        raise fault

    key(fail)
    assert "ab:12 KeyError" in shown('  File "ab", line 12, in draw\n')
