"""Shows what has happened, a picture and a few words at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons, sounds
from core.gfx import font, icons
from core.gfx.canvas import CENTRE, FLUSH_RIGHT, INVERT, PAGE, WIDTH
from core.scenes.survival.parts import widgets
from core.stage import Scene
from core.ui import chrome
from core.ui.pages import split

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.parts.page import Page
    from core.stage import Stage

_MARGIN: Final = widgets.PICTURE_SIZE + 4
_LINES_BESIDE: Final = 6
_LINES_BELOW: Final = 3
_FADED: Final = 2  # the veil that stays over the dead
_TEARS: Final = (2, -3, 1, -2)  # how far each band of a violent picture is thrown


class Story(Scene):
    """A or B turns the page, and closes after the last."""

    def __init__(self, stage: Stage, pages: list[Page]) -> None:
        super().__init__(stage)
        self._pages = pages
        self._turn()

    def _turn(self) -> None:
        page = self._pages.pop(0)
        self._title, name = (page.title, page.picture) if page.picture else page.backdrop
        self._picture = widgets.picture(name)
        self._wide = self._picture[0] == WIDTH
        lines = font.wrap(page.text, WIDTH if self._wide else WIDTH - _MARGIN)
        self.screenfuls = split(lines, _LINES_BELOW if self._wide else _LINES_BESIDE)
        self._violent = page.sound in (sounds.WOUND, sounds.SHIFT, sounds.ALERT)
        self._fading = page.sound == sounds.KILL
        self._veil = widgets.VEIL_STEPS + 1
        self.stage.play(page.sound)
        self.tick()

    def tick(self) -> None:
        self._veil -= 1
        if self._veil:
            self.stage.after(widgets.VEIL_MS * (2 if self._wide else 1))

    def press(self, button: int) -> None:
        if button < buttons.A:
            return
        if len(self.screenfuls) > 1:
            self.screenfuls.pop(0)
        elif self._pages:
            self._turn()
        else:
            self.stage.close()

    def draw(self, canvas: Canvas) -> None:
        lines, picture, veil = self.screenfuls[0], self._picture, self._veil
        width = picture[0]
        top = 0 if self._wide else 2 * PAGE
        if self._violent and veil:
            for band, start in enumerate(range(1, len(picture), width)):
                x = _TEARS[(band + veil) % len(_TEARS)] * veil
                canvas.strip(picture[start : start + width], x, top + band * PAGE)
            if veil == widgets.VEIL_STEPS:
                canvas.fill(0, top, width, widgets.PICTURE_SIZE, INVERT)
        else:
            canvas.blit(picture, 0, top)
            widgets.veil(canvas, max(0, _FADED - veil) if self._fading else veil, top, width)
        if self._wide:
            chrome.lines(canvas, lines, WIDTH // 2, widgets.PICTURE_SIZE + 1, CENTRE)
            canvas.text(self._title, 0, chrome.FOOTER_Y)
        else:
            chrome.header(canvas, self._title)
            chrome.lines(canvas, lines, _MARGIN, (4 - (len(lines) + 1) // 2) * PAGE)
        canvas.text(icons.BUTTON_A, WIDTH, chrome.FOOTER_Y, FLUSH_RIGHT)
