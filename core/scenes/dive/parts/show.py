"""Turns the events of a move into frames of animation."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, sounds
from core.dive import names, table
from core.gfx.canvas import CENTRE, INVERT, PAGE, WIDTH
from core.scenes.dive.parts import cards, view
from core.scenes.dive.parts.view import HAND_Y, ROW_Y
from core.ui.chrome import FOOTER_Y

if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.dive.beat import Event
    from core.gfx.canvas import Canvas

# The pictures of dive.effect, which stand in for one card.
_NO_EFFECT: Final = 0
_TURNING: Final = 1
_EDGE_ON: Final = 2
_CRACKED: Final = 3
_TORN: Final = 4
_DUST: Final = 5
_SLASHED: Final = 6
_SHIELDED: Final = 7
_GOING_RIGHT: Final = 8
_GOING_LEFT: Final = 9

# The pictures of dive.red.
_BANNER: Final = 0
_TOP_LINE: Final = 1
# What a colour screen draws in red, a bit for each page.
_EDGE_PAGES: Final = 0b10000001
_BANNER_PAGES: Final = 0b11100001

_FLICKER_MS: Final = 70
_GLANCE_MS: Final = 220
_READ_MS: Final = 420


class Show:
    """Call `advance` for each frame. It returns the frame's time, or 0 after the last."""

    def __init__(self, before: bytearray, events: list[Event]) -> None:
        self.events = events
        self._snapshot = before
        self.what = names.PLAYED
        self._slot = self._other = names.NO_SLOT
        self._effect = _NO_EFFECT
        self.sound = 0
        self._is_red = False
        self._frames = self._play(events)

    def advance(self) -> int:
        self.sound = 0
        return next(self._frames)

    def draw(self, canvas: Canvas) -> None:
        state = self._snapshot
        view.draw_table(canvas, state)
        if self._effect:
            for slot in table.living(state) if self.what == names.TURNED else [self._slot]:
                self._draw_effect(canvas, self._effect, slot)
        if self._effect == _GOING_RIGHT:
            self._draw_effect(canvas, _GOING_LEFT, self._other)
        if self._is_red:
            canvas.blit(assets.blob("dive.red", _TOP_LINE), 0, 0)
            canvas.red = _BANNER_PAGES if self.what == names.RED else _EDGE_PAGES
        if self.what == names.RED:
            canvas.blit(assets.blob("dive.red", _BANNER), 0, HAND_Y)
            return
        view.draw_hand(canvas, state)
        canvas.text(assets.text("dive.event", self.what), WIDTH // 2, FOOTER_Y, CENTRE)
        if self._is_red:
            canvas.fill(0, FOOTER_Y, WIDTH, PAGE, INVERT)

    def _draw_effect(self, canvas: Canvas, effect: int, slot: int) -> None:
        x = cards.left(table.width(self._snapshot), slot)
        canvas.blit(assets.blob("dive.effect", effect), x, ROW_Y)

    def _play(self, events: list[Event]) -> Iterator[int]:
        for event in events:
            what, slot, after = event.what, event.slot, event.after
            if what in (names.CLEARED, names.FOUND):
                break
            self.what = what
            self._slot, self._other = slot, event.other
            effects: tuple[int, ...] = ()
            hold = _READ_MS
            if what == names.PLAYED:
                beat = table.beat(after)
                self.sound = (sounds.BEAT_ONE, sounds.BEAT_TWO, sounds.CONFIRM)[beat - 1]
                hold = _GLANCE_MS if len(events) > 1 else 1
                if event.other != names.NO_SLOT:
                    effects = (_GOING_RIGHT,) * 3
                elif slot != names.NO_SLOT and table.face(after, slot):
                    effects = (_TURNING, _EDGE_ON)
            elif what == names.RED:
                self.sound = sounds.RED
                self._is_red = True
            elif what == names.KILLED:
                self.sound = sounds.KILL
                effects = (_CRACKED, _CRACKED, _TORN, _DUST)
                hold = _GLANCE_MS
            elif what == names.RESTARTED:
                self.sound = sounds.ALERT
                effects = (_DUST, _TORN, _CRACKED)
            elif what == names.FLIPPED:
                effects = (_TURNING, _TURNING, _EDGE_ON, _EDGE_ON)
            elif what == names.SHREDDED:
                self.sound = sounds.WOUND
                effects = (_SLASHED,) * 3
            elif what == names.COVERED:
                effects = (_SHIELDED,) * 4
                hold = _GLANCE_MS
            elif what == names.LEAPT:
                self.sound = sounds.ALERT
                effects = (_TURNING, _EDGE_ON, _DUST)
            elif what in (names.TURNED, names.TRADED):
                self.sound = sounds.BEAT_TWO
                effects = (_GOING_RIGHT,) * 6
                hold = _GLANCE_MS
            elif what in (names.ALERTED, names.WOKEN, names.DRAINED):
                self.sound = sounds.ALERT
            for effect in effects:
                self._effect = effect
                yield _FLICKER_MS
            if what != names.FLIPPED:  # the ending shows the faces
                self._effect = _NO_EFFECT
                self._snapshot = after
                yield hold
        yield 0
