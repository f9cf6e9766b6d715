"""Draws a fight."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.gfx import font
from core.gfx.canvas import CENTRE, ERASE, FLUSH_RIGHT, INVERSE, INVERT, LARGE, PAGE, WIDTH
from core.scenes.survival.fight import hand, news
from core.scenes.survival.fight.outlook import COLUMNS
from core.scenes.survival.parts import phrases, widgets
from core.survival.terms import events
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.fight.news import Flash
    from core.scenes.survival.fight.sight import Sight

_X: Final = WIDTH - news.ROOM
_CHOICES_Y: Final = 5 * PAGE
_EDGES: Final = bytes((0, 59, 85, WIDTH))  # of the columns
_SNUG: Final = 8  # letters, past which a label of the last column needs all its room
_DIVIDER: Final = b"\xaa"
_FADED: Final = 2


def draw(canvas: Canvas, sight: Sight, flash: Flash, cursor: int) -> None:
    """Draw the whole screen."""
    kind, stamp, words, _ = flash
    canvas.text(sight.title, 0, 0)
    canvas.text(sight.pips, WIDTH, 0, FLUSH_RIGHT)
    if sight.is_open and not kind:
        stamp = phrases.say("fight.open")
    _draw_enemy(canvas, sight.picture, kind, stamp)
    if sight.zone and not kind:
        canvas.text(sight.zone, 0, PAGE)
    if kind == news.SPEECH:
        chrome.lines(canvas, font.wrap(words, news.ROOM), _X, PAGE + 4)
        return
    if sight.line:
        canvas.text(sight.line, _X, 3 * PAGE)
    canvas.text(sight.means, _X, 4 * PAGE)
    canvas.text(sight.hurt, WIDTH, 4 * PAGE, FLUSH_RIGHT)
    if kind == events.WOUNDED:
        canvas.fill(_X - 1, 3 * PAGE, WIDTH, 2 * PAGE, INVERT)
    if not sight.choices:
        return
    for at, choice in enumerate(sight.choices):
        if choice:
            _draw_choice(canvas, at, choice.label, choice.odds)
    for y in (_CHOICES_Y, _CHOICES_Y + PAGE):
        canvas.strip(_DIVIDER, _EDGES[2] + 1, y)
    _draw_cursor(canvas, sight, cursor)


def move_cursor(canvas: Canvas, sight: Sight, left_at: int, cursor: int) -> None:
    """Turn the last picture into the next."""
    _invert(canvas, left_at)
    canvas.clear(chrome.FOOTER_Y, PAGE)
    canvas.fill(_X - 1, PAGE, WIDTH, 3 * PAGE, ERASE)
    _draw_cursor(canvas, sight, cursor)


def _draw_choice(canvas: Canvas, at: int, label: str, odds: str) -> None:
    line, column = divmod(at, COLUMNS)
    y, right = _CHOICES_Y + line * PAGE, _EDGES[column + 1] - 2
    if odds:
        canvas.text(odds, right, y, FLUSH_RIGHT)
    if label:
        indent = 0 if not column else 2 if len(label) > _SNUG else 4
        canvas.text(label, _EDGES[column] + 1 + indent, y)


def _draw_enemy(canvas: Canvas, picture: bytes, kind: int, stamp: str) -> None:
    size = widgets.PICTURE_SIZE
    canvas.blit(picture, 0, PAGE)
    if kind == events.WON:
        widgets.veil(canvas, _FADED, PAGE, size)
    elif kind == events.HIT:
        canvas.fill(0, PAGE, size, size, INVERT)
        canvas.fill(0, 2 * PAGE, size, 2 * PAGE, ERASE)
        canvas.text(stamp, size // 2, 2 * PAGE, CENTRE | LARGE)
    elif stamp:
        canvas.text(f" {stamp} ", size // 2, 2 * PAGE if kind else 4 * PAGE, CENTRE | INVERSE)


def _invert(canvas: Canvas, cursor: int) -> None:
    if cursor >= hand.FIRST:
        return
    line, column = divmod(cursor, COLUMNS)
    x = _EDGES[column]
    canvas.fill(x, _CHOICES_Y + line * PAGE, _EDGES[column + 1] - x, PAGE, INVERT)


def _draw_cursor(canvas: Canvas, sight: Sight, cursor: int) -> None:
    """Draw all that depends on the move under the cursor."""
    choice = sight.choice(cursor)
    canvas.text(sight.intent, _X, PAGE, INVERSE * choice.is_imminent)
    canvas.text(sight.stance, WIDTH, PAGE, FLUSH_RIGHT)
    if sight.hand and not sight.line:
        hand.draw(canvas, sight, cursor)
    canvas.text(choice.threat, _X, 2 * PAGE)
    _invert(canvas, cursor)
    canvas.text(sight.note, 1, chrome.FOOTER_Y)
    canvas.fill(0, chrome.FOOTER_Y, WIDTH, PAGE, INVERT)
