"""The screen after a crash. Loaded only then."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import modules
from core.gfx import font
from core.gfx.canvas import CENTRE, INVERT, PAGE, WIDTH
from core.stage import Scene
from firmware import complaint

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage
    from firmware.running import Running

_DETAIL_LINES: Final = 3
_MOST_DETAIL: Final = 100


def announce(loop: Running, error: Exception) -> None:
    """Put the traceback on the console, and its gist on the display."""
    traceback = _with_source_names(loop.hardware.report(error))
    print(traceback, end="")
    if damage := complaint.damage_found():
        damage.show(loop.panel, loop.hardware.profile.LED)
    loop.stage.start(Crash, loop, _gist(error, traceback))
    try:
        loop.show()
    except OSError:
        loop.hardware.restart()  # the display has come loose, and bring-up waits for it


def _with_source_names(traceback: str) -> str:
    """Put the source's names in place of the bundle's short ones."""
    if modules.is_bundled():
        try:
            with open("/thirdbeat/modules.txt") as key:
                folder = ""
                for line in key:
                    short, _, name = line.strip().rpartition(" ")
                    if short:
                        traceback = traceback.replace(f' "{short}"', f' "{folder}/{name}.py"')
                    else:
                        folder = name
        except (OSError, ValueError, MemoryError):
            pass  # that may be the very fault, and short names are better than a second crash
    return traceback


def _gist(error: Exception, traceback: str) -> str:
    """Return something like "menu.py:12 KeyError: title", in letters that the font has."""
    place = ""
    for line in traceback.split("\n"):
        # CircuitPython translates all of such a line but its indent, its quotes and its number.
        parts = line.split('"')
        if len(line) - len(line.lstrip()) == 2 and len(parts) > 2:
            numbers = "".join([letter if letter.isdigit() else " " for letter in parts[2]]).split()
            place = ":".join([parts[1].split("/")[-1]] + numbers[:1])
    words = f"{place} {type(error).__name__}: {error}"[:_MOST_DETAIL].split()
    return " ".join([word if max(word) <= "~" and min(word) > " " else "?" for word in words])


class Crash(Scene):
    """Waits for a press, then restarts."""

    def __init__(self, stage: Stage, loop: Running, gist: str) -> None:
        super().__init__(stage)
        self._loop = loop
        self._gist = gist

    def press(self, button: int) -> None:
        self._loop.hardware.restart()

    def draw(self, canvas: Canvas) -> None:
        canvas.text("The game crashed", WIDTH // 2, 0, CENTRE)
        canvas.fill(0, 0, WIDTH, PAGE, INVERT)
        for row, line in enumerate(font.wrap(self._gist, WIDTH)[:_DETAIL_LINES]):
            canvas.text(line, 0, (2 + row) * PAGE)
        canvas.text("Your save is kept.", 0, 6 * PAGE)
        canvas.text("Press a button to restart.", 0, 7 * PAGE)
