"""Notes what runs and what is drawn while a stage is at work, and nothing of a test's set-up.

A piece of text counts as drawn when one test both reads its entry and draws all its words.
"""

import json
import os
import sys
from functools import wraps
from pathlib import Path

import pytest
from coverage import Coverage

from core import assets
from core.gfx import font
from core.gfx.canvas import Canvas
from core.stage import Stage
from tests.reach import texts

CORE = Path(assets.__file__).parent
_DOORS = ("start", "press", "elapse", "draw")
# The packer copies these into the encounters, so the game never reads their own entries.
_COPIED = ("encounter.effect.", "encounter.needs")


def meter(folder):
    return Coverage(folder / "coverage", data_suffix=True, branch=True, source=[str(CORE)])


def pytest_addoption(parser):
    parser.addoption("--reach", type=Path, help="the folder for what is noted")


def pytest_configure(config):
    config.pluginmanager.register(Watcher(config.getoption("reach")))


class Watcher:
    def __init__(self, folder):
        self._folder = folder
        self._pieces = texts.pieces()
        self._copied = {entry for entry in self._pieces if entry[0].startswith(_COPIED)}
        self._drawn = set()
        self._read, self._lines, self._wrappings = set(), set(), set()
        self._on_stage = False
        self._patches = pytest.MonkeyPatch()
        for door in _DOORS:
            self._patches.setattr(Stage, door, self._traced(getattr(Stage, door)))
        self._spy(assets, "blob", self._note_reading)
        self._spy(font, "wrap", lambda lines, *_: self._wrappings.add(tuple(lines)))
        self._spy(Canvas, "text", lambda _, canvas, text, *place: self._lines.add(text))
        # Stopping and starting the meter at every press would take longer than the press.
        self._meter = meter(folder)
        self._meter.set_option("run:core", "ctrace")
        self._meter.set_option(
            "run:disable_warnings", ["trace-changed", "module-not-measured", "no-data-collected"]
        )
        self._meter.start()
        self._tracer = sys.gettrace()
        sys.settrace(None)

    def _traced(self, method):
        @wraps(method)
        def traced(*arguments):
            was_on_stage, before = self._on_stage, sys.gettrace()
            self._on_stage = True
            sys.settrace(self._tracer)
            try:
                return method(*arguments)
            finally:
                sys.settrace(before)
                self._on_stage = was_on_stage

        return traced

    def _note_reading(self, _, name, index=0, prefix=b""):
        self._read.add((prefix.decode() + name, index))

    def _spy(self, owner, name, note):
        function = getattr(owner, name)

        @wraps(function)
        def spied(*arguments, **options):
            result = function(*arguments, **options)
            if self._on_stage:
                note(result, *arguments, *options.values())
            return result

        self._patches.setattr(owner, name, spied)

    def pytest_runtest_logfinish(self):
        if self._lines:
            drawn = texts.rejoined(self._lines, self._wrappings)
            read = {
                piece
                for entry in self._read | self._copied
                for piece in self._pieces.get(entry, ())
            }
            self._drawn |= {piece for piece in read - self._drawn if piece.is_among(drawn)}
        self._read, self._lines, self._wrappings = set(), set(), set()

    def pytest_unconfigure(self):
        self._patches.undo()
        self._meter.stop()
        self._meter.save()
        (self._folder / f"drawn.{os.getpid()}").write_text(json.dumps(list(self._drawn)))
