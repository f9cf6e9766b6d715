"""Draws the window: the glass, the keys, and the bus overlay."""

from collections.abc import Collection, Sequence

import pygame

from host_sim.virtual_board.circuit import Traffic
from host_sim.virtual_board.controllers import GLASS
from host_sim.window.handheld import Handheld

FRAMES_IN_OVERLAY = 64

_MARGIN = 20
_LINE = 30
_NARROWEST = 600  # the keys need this much
_LONGEST_ALARM = 400  # characters: the terminal has them all
_CASE = (30, 32, 38)
_KEY_CAP = (62, 66, 78)
_LABEL = (176, 182, 194)
_ACCENT = (255, 196, 84)
_ALARM = (150, 36, 36)
_OLED = pygame.Color(214, 240, 255)
_WHOLE_SCREEN_MS = 25  # the height of the overlay's bars

# Each key cap: its face, what it does, and the buttons that light it.
_Cap = tuple[str, str, Collection[str]]
_A_CAP: _Cap = ("Z / Enter", "A: choose", ["a"])
_SIX_BUTTONS: list[_Cap] = [
    ("Arrows", "move", ["up", "down", "left", "right"]),
    _A_CAP,
    ("X / Esc", "B: back, pause", ["b"]),
]
_THREE_BUTTONS: list[_Cap] = [
    ("Up", "previous", ["up", "left"]),
    ("Down", "next", ["down", "right"]),
    _A_CAP,
    ("hold Z", "B: back", ["b"]),
]
_TWO_BUTTONS: list[_Cap] = [
    ("Down", "next", ["down", "right"]),
    ("hold Down", "previous", ["up", "left"]),
    *_THREE_BUTTONS[2:],
]
_CAPS = {2: _TWO_BUTTONS, 3: _THREE_BUTTONS, 6: _SIX_BUTTONS}
_TOOLS: list[_Cap] = [
    ("S", "screenshot", ["screenshot"]),
    ("G", "GIF", ["gif"]),
    ("O", "bus overlay", ["overlay"]),
    ("M", "mute", ["mute"]),
    ("Ctrl+Q", "quit", []),
]


class View:
    """One window, sized for a scale."""

    def __init__(self, board: Handheld, scale: int) -> None:
        self._board = board
        across, down = board.circuit.display.size
        scale = max(1, scale * GLASS[0] // across)  # a colour screen is drawn no wider
        self._glass = pygame.Rect(0, _LINE, across * scale, down * scale)
        width = max(self._glass.width, _NARROWEST) + 2 * _MARGIN
        self._glass.centerx = width // 2
        pygame.display.set_caption(f"Third Beat ({board.profile.name})")
        self._screen = pygame.display.set_mode((width, self._glass.bottom + _MARGIN + 3 * _LINE))
        self._font = pygame.font.Font(None, 22)

    def draw(
        self, lit: Collection[str], status: str, alarm: str, frames: Sequence[Traffic] | None
    ) -> None:
        """Draw everything. `lit` names the buttons and tools that are on."""
        self._screen.fill(_CASE)
        self._draw_glass()
        top = self._glass.bottom + _MARGIN
        self._draw_caps(_CAPS[len(self._board.profile.buttons)], top, lit)
        self._draw_caps(_TOOLS, top + _LINE, lit)
        if frames:
            self._draw_overlay(frames, top + 2 * _LINE)
        if status:
            note = self._font.render(status, True, _ACCENT)
            self._screen.blit(note, note.get_rect(midtop=(self._glass.centerx, 5)))
        if alarm:
            self._draw_alarm(alarm)
        pygame.display.flip()

    def _draw_alarm(self, alarm: str) -> None:
        """Cover the keys, which do nothing now, and as much of the glass as a long line needs."""
        window = self._screen.get_rect()
        # SDL refuses a null character, and an error may quote one.
        text = alarm.replace("\0", " ")[:_LONGEST_ALARM]
        words = self._font.render(text, True, "white", wraplength=window.width - 2 * _MARGIN)
        band = window.copy()
        band.height = max(3 * _LINE + _MARGIN // 2, words.get_height() + _MARGIN)
        band.bottom = window.bottom
        self._screen.fill(_ALARM, band)
        self._screen.blit(words, words.get_rect(center=band.center))

    def _draw_glass(self) -> None:
        level = 0.3 + 0.7 * (self._board.circuit.display.contrast / 255) ** 0.5
        picture = self._board.picture()
        tint = pygame.Color("white") if picture.mode == "RGB" else _OLED
        small = pygame.image.frombytes(picture.convert("RGB").tobytes(), picture.size, "RGB")
        small.fill(pygame.Color("black").lerp(tint, level), special_flags=pygame.BLEND_RGB_MULT)
        pygame.draw.rect(self._screen, "black", self._glass.inflate(12, 12), border_radius=6)
        self._screen.blit(pygame.transform.scale(small, self._glass.size), self._glass)

    def _draw_caps(self, caps: Sequence[_Cap], top: int, lit: Collection[str]) -> None:
        widths = [self._font.size(face + meaning)[0] + 36 for face, meaning, _ in caps]
        left = self._glass.centerx - sum(widths) // 2 + 12
        for (face, meaning, names), width in zip(caps, widths, strict=True):
            on = any(name in lit for name in names)
            label = self._font.render(face, True, _CASE if on else "white")
            cap = label.get_rect(topleft=(left, top)).inflate(12, 8)
            pygame.draw.rect(self._screen, _ACCENT if on else _KEY_CAP, cap, border_radius=4)
            self._screen.blit(label, (left, top))
            self._screen.blit(self._font.render(meaning, True, _LABEL), (cap.right + 6, top))
            left += width

    def _draw_overlay(self, frames: Sequence[Traffic], top: int) -> None:
        left = self._glass.centerx - _NARROWEST // 2
        text = f"Last frame: {frames[-1].size} bytes, {frames[-1].ms:.1f} ms on the bus"
        self._screen.blit(self._font.render(text, True, _ACCENT), (left, top + 4))
        left += _NARROWEST - 4 * FRAMES_IN_OVERLAY
        floor = top + _LINE - 6
        pygame.draw.rect(self._screen, _KEY_CAP, (left, floor, 4 * FRAMES_IN_OVERLAY, 1))
        for number, frame in enumerate(frames):
            height = 1 + round((_LINE - 4) * min(1, frame.ms / _WHOLE_SCREEN_MS))
            pygame.draw.rect(self._screen, _ACCENT, (left + 4 * number, floor - height, 3, height))
