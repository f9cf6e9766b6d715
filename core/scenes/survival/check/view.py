"""Draws the check screen."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.gfx import font, icons
from core.gfx.canvas import CENTRE, FLUSH_RIGHT, INVERT, LARGE, OVER, PAGE, WIDTH
from core.scenes.survival.check import stops
from core.scenes.survival.check.stops import CARDS_Y, GRIT_Y, TOOLS_Y
from core.scenes.survival.parts import captions, phrases, widgets
from core.survival.terms import changes
from core.ui.chrome import FOOTER_Y

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.check.contracts import Shown
    from core.scenes.survival.check.stops import Stop

_RIGHT_X: Final = 84
_NOTE_Y: Final = 6 * PAGE


def draw(canvas: Canvas, shown: Shown, note: str) -> None:
    """Draw it all, with the `note` of the cursor's stop."""
    check = shown.check
    canvas.text(shown.title, 1, 0)
    canvas.text(f"{captions.SUITS[check.domain]} Need {check.tn}", WIDTH - 1, 0, FLUSH_RIGHT)
    canvas.fill(0, 0, WIDTH, PAGE, INVERT)
    canvas.text(shown.ledger, 0, PAGE)
    forecast = shown.ticked
    end = canvas.text(str(forecast.total), WIDTH - 20, GRIT_Y, LARGE | FLUSH_RIGHT)
    canvas.text(phrases.fit(20, f"/{check.tn}", "/.."), end, CARDS_Y)
    wins, left = forecast.wins, forecast.draws
    if forecast.is_sure():
        canvas.text("SURE", (_RIGHT_X + WIDTH) // 2, 4 * PAGE, CENTRE)
    else:
        canvas.text(f"{forecast.percent()}%", _RIGHT_X, 4 * PAGE)
        if wins < left:  # "100%" leaves no room
            canvas.text(f"{wins}/{left}", WIDTH, 4 * PAGE, FLUSH_RIGHT)
    canvas.strip(widgets.gauge(wins, left, WIDTH - _RIGHT_X), _RIGHT_X, TOOLS_Y)
    if shown.stops[1][0] != stops.CARD:
        canvas.text(phrases.say("check.no_focus"), 1, CARDS_Y + 4)
    for stop in shown.stops:
        _draw_stop(canvas, shown, stop)
    canvas.text(icons.BUTTON_B, WIDTH, FOOTER_Y, FLUSH_RIGHT)
    _invert(canvas, shown.stops[shown.cursor])
    canvas.text(note, 0, _NOTE_Y)


def move_cursor(canvas: Canvas, left: Stop, reached: Stop, note: str) -> None:
    """Turn the last picture into that with the cursor on another stop."""
    _invert(canvas, left)
    canvas.clear(_NOTE_Y, PAGE)
    _invert(canvas, reached)
    canvas.text(note, 0, _NOTE_Y)


def _draw_stop(canvas: Canvas, shown: Shown, stop: Stop) -> None:
    kind, which, x, y, width, name = stop
    check = shown.check
    if kind == stops.GRIT:
        canvas.text(f"Grit {icons.LEFT} {check.grit} {icons.RIGHT}", 1, y)
        canvas.text(f"of {check.survivor.grit}", width - 2, y, FLUSH_RIGHT)
    elif kind == stops.CARD:
        _draw_card(canvas, shown, which, x, width)
    elif kind == stops.TOOL:
        box = icons.FULL_BOX if check.tools >> which & 1 else icons.EMPTY_BOX
        canvas.text(box + name, x + 1, y, OVER)
    else:
        canvas.text(_label(shown, kind), x + width // 2, y, CENTRE)


def _label(shown: Shown, kind: int) -> str:
    ticked, sure = shown.ticked, shown.sure
    if kind == stops.RESOLVE:
        ap = ticked.price.amount(changes.LOSE_AP, shown.check.table.seat)
        verb = "Do it" if ticked.is_sure() else "Draw"
        return phrases.marked(f"{verb} {ap}AP" if ap else verb, ticked)
    if kind != stops.PROPOSE:
        return shown.extra if kind == stops.EXTRA else "?"
    if shown.is_proposed():
        return "Undo"
    label = phrases.say("check.propose", bool(sure)).split("|")[bool(shown.extra)]
    if sure and sure.checks > 1:
        label = f"x{sure.checks}" if shown.extra else f"Sure x{sure.checks}"
    return phrases.marked(label, sure) if sure else label


def _draw_card(canvas: Canvas, shown: Shown, slot: int, x: int, width: int) -> None:
    """A card's upper half takes the cursor. Its lower half lights up once it is counted."""
    check = shown.check
    card, worth = check.survivor.hand[slot], check.worth(slot)
    inner, middle = width - 2, x + width // 2
    face = captions.face(card) if width == stops.WIDEST_CARD - 1 else captions.rank(card)
    if font.width(face) > inner + 1:
        face = "T"  # a ten, in a hand of eight
    # Each band is drawn whole, which is several times quicker than four lines.
    canvas.strip(b"\xfe" + b"\x01" * inner + b"\xfe", x, CARDS_Y)
    canvas.strip(b"\xff" + bytes(inner) + b"\xff", x, CARDS_Y + PAGE)
    canvas.strip(b"\x01" * inner, x + 1, TOOLS_Y)
    lowered = bytes([column << 1 & 0xFF | 1 for column in font.columns(face)[:-1]])
    canvas.strip(lowered, middle - len(lowered) // 2, CARDS_Y)
    sign = icons.STAR if slot in shown.matching else "+"
    canvas.text(sign + str(worth) if inner > 9 else str(worth), middle, CARDS_Y + PAGE, CENTRE)
    if check.cards >> slot & 1:
        canvas.fill(x + 1, CARDS_Y + PAGE, inner, PAGE, INVERT)


def _invert(canvas: Canvas, stop: Stop) -> None:
    kind, _, x, y, width, _ = stop
    inset, drop = kind == stops.CARD, kind in (stops.CARD, stops.TOOL)
    canvas.fill(x + inset, y + drop, width - 2 * inset, PAGE - drop, INVERT)
