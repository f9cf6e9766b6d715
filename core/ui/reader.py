"""Prose to read, a page at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons
from core.gfx import font
from core.gfx.canvas import PAGE, WIDTH
from core.stage import Scene
from core.ui import chrome, pages

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage

_LINES: Final = 6
_GUTTER: Final = 4
_NEW_PAGE: Final = "\f"


class Reader(Scene):
    """Closes with True for A on the last page, and None for B, so it can ask a question too.

    A form feed in the text starts a new page. A picture stands to the left of every page.
    """

    def __init__(
        self,
        stage: Stage,
        title: str,
        text: str,
        picture: bytes = b"",
        a_does: str = "OK",
        b_does: str = "",
    ) -> None:
        super().__init__(stage)
        self.title = title
        self.picture = picture
        self.a_does = a_does
        self.b_does = b_does
        self.margin = picture[0] + _GUTTER if picture else 0
        self.page = 0
        self.pages: list[list[str]] = []
        for part in text.split(_NEW_PAGE):
            self.pages += pages.split(font.wrap(part, WIDTH - self.margin), _LINES)

    def finish(self, agreed: bool | None) -> None:
        """Leave the last page by A (True), or any page by B (None)."""
        self.stage.close(agreed)

    def press(self, button: int) -> None:
        last = len(self.pages) - 1
        if button == buttons.B:
            self.finish(None)
        elif button == buttons.A and self.page == last:
            self.finish(True)
        else:
            self.page = min(max(0, self.page + (buttons.step(button) or 1)), last)

    def draw(self, canvas: Canvas) -> None:
        count = len(self.pages)
        chrome.header(canvas, self.title, f"{self.page + 1}/{count}" if count > 1 else "")
        lines = self.pages[self.page]
        y = PAGE if len(lines) > _LINES - 2 else 2 * PAGE
        if self.picture:
            tall = len(self.picture) - 1 > self.picture[0] * (_LINES - 2)
            canvas.blit(self.picture, 0, PAGE if tall else 2 * PAGE)
        chrome.lines(canvas, lines, self.margin, y)
        chrome.footer(canvas, self.a_does if self.page == count - 1 else "More", self.b_does)
