"""Draws the screen that a board shows when its files are damaged."""

from core.gfx.canvas import CENTRE, INVERT, PAGE, WIDTH, Canvas

HEADING = "Files are damaged"
LINES = ("Flash the game onto this", "board again.", "", "Your save is safe.")
_MARGIN = 3  # an SH1106 that is taken for an SSD1306 hides two columns


def pixels() -> bytes:
    canvas = Canvas()
    canvas.text(HEADING, WIDTH // 2, 0, CENTRE)
    canvas.fill(0, 0, WIDTH, PAGE, INVERT)
    for row, line in enumerate(LINES):
        canvas.text(line, _MARGIN, (2 + row) * PAGE)
    return bytes(canvas.pixels)
