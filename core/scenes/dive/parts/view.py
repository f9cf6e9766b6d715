"""Draws the table: the status line, the row with its casts, and the hand.

Everything stands on whole pages, so most of a picture is copied straight from the asset pack.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets
from core.dive import table
from core.dive.names import CONDENSE, FAST, MOVE
from core.gfx.canvas import FLUSH_RIGHT, INVERT, LIGHT, WIDTH
from core.scenes.dive.parts import cards

if TYPE_CHECKING:
    from collections.abc import Callable

    from core.gfx.canvas import Canvas

LANE_Y: Final = 8  # casts and the cursor ride above their cards
ROW_Y: Final = 16
HAND_Y: Final = 40
NO_SCRIPT: Final = -1
CHIP_LOOKS: Final = 4  # one for each place, then one under the cursor
UNDER_CURSOR: Final = 3

_LAST_DIVE_WITH_NAMES: Final = 3  # later hands need the room
_TRACE_X: Final = 38
_TRACE_ROOM: Final = 40
_CYCLE_USED: Final = b"\xc0"
_CYCLE_LEFT: Final = b"\x80"
_RAM_X: Final = 114  # before the digits are taken off
_DIGIT_WIDTH: Final = 5
_AGE_REACHED: Final = b"\x3e\x3e\x3e\x00"
_AGE_TO_COME: Final = b"\x3e\x22\x3e\x00"


def draw_table(
    canvas: Canvas, state: bytearray, face: Callable[[bytearray, int], int] = table.face
) -> None:
    """Draw all that lies above the hand. `face` tells which cards show theirs."""
    _draw_status(canvas, state)
    back = assets.blob("dive.back", cards.UPRIGHT)
    slots = table.width(state)
    for slot in range(slots):
        x = cards.left(slots, slot)
        if not table.is_alive(state, slot):
            canvas.blit(assets.blob("dive.gap"), x, ROW_Y)
            continue
        pose = table.is_sideways(state, slot) + cards.ALERTED * table.is_alerted(state, slot)
        if kind := face(state, slot):
            cards.draw_face(canvas, kind, x, ROW_Y, pose)
        else:
            canvas.blit(assets.blob("dive.back", pose) if pose else back, x, ROW_Y)
        if age := table.cast_age(state, slot):
            _draw_cast(canvas, table.cast_verb(state, slot), age, x)


def draw_hand(canvas: Canvas, state: bytearray, lit: int = NO_SCRIPT, y: int = HAND_Y) -> int:
    """Draw a chip for each script, with the cursor on the first copy of `lit`. Return their end."""
    name = "dive.named_chip" if table.dive(state) <= _LAST_DIVE_WITH_NAMES else "dive.chip"
    x = 0
    for script, look in table.hand(state):
        if script == lit:
            look, lit = UNDER_CURSOR, NO_SCRIPT
        chip = assets.blob(name, script * CHIP_LOOKS + look)
        canvas.blit(chip, x, y)
        x += chip[0] + 1
    return x


def toggle_aim(canvas: Canvas, state: bytearray, verb: int, slot: int) -> None:
    """Draw the cursor over the card or cards of a move, or take it away again."""
    for target in range(slot, slot + 1 + (verb == MOVE)):
        cursor = assets.blob("dive.cursor", min(table.cast_age(state, target), 1))
        canvas.blit(cursor, cards.left(table.width(state), target), LANE_Y, INVERT)


def _draw_status(canvas: Canvas, state: bytearray) -> None:
    """Draw the beat, the cycle against the trace, and RAM."""
    canvas.blit(assets.blob("dive.status", table.beat(state)), 0, 0)
    cycle = table.cycle(state)
    trace = table.trace(state)
    thickness = _TRACE_ROOM // trace - 1
    bar = (_CYCLE_USED * thickness + b"\0") * cycle
    bar += (_CYCLE_LEFT * thickness + b"\0") * (trace - cycle)
    canvas.strip(bar, _TRACE_X, 0, LIGHT)
    canvas.text(f"{cycle}/{trace}", _TRACE_X + len(bar) + 1, 0)
    ram = str(table.ram(state))
    canvas.blit(assets.blob("dive.ram"), _RAM_X - _DIGIT_WIDTH * len(ram), 0)
    canvas.text(ram, WIDTH, 0, FLUSH_RIGHT)


def _draw_cast(canvas: Canvas, verb: int, age: int, x: int) -> None:
    """Draw the cast's mark, and a cell for each beat that it needs to ripen."""
    ripe_at = 2 if verb in (CONDENSE, FAST) else 3
    meter = assets.blob("dive.cast", verb)[1:]
    meter += _AGE_REACHED * min(age, ripe_at) + _AGE_TO_COME * max(0, ripe_at - age)
    canvas.strip(meter, x + (cards.CELL + 1 - len(meter)) // 2, LANE_Y)
