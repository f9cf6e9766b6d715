"""Plays the game by buttons, without the firmware, and checks every picture on the way."""

from core import buttons, scenes
from core.gfx import font
from core.gfx.canvas import HEIGHT, LARGE, PAGE, WIDTH, Canvas
from core.save.store import Save
from core.stage import Stage
from host_sim.packing.text import readable

MOST_TICKS = 2000


class WordCanvas(Canvas):
    """Remembers where each piece of text went."""

    def __init__(self):
        super().__init__()
        self.words = []

    def text(self, text, x, y, style=0):
        end = super().text(text, x, y, style)
        scale = 2 if style & LARGE else 1
        if text.strip():
            left = end - font.width(text.lstrip(" ")) * scale
            right = left + (font.width(text.strip(" ")) - 1) * scale
            self.words.append((y, left, right, y + PAGE * scale, readable(text).strip()))
        return end


class Player:
    """`Player(scenes.MainMenu).keys("down a")`. With no scene named, it starts from power-on."""

    def __init__(self, scene=None, *arguments, seed=1, save=None, three_buttons=False):
        self.save = save or Save()
        self.stage = Stage(self.save, str(seed).encode(), three_buttons)
        self.presses = 0
        self.sounds = []
        if scene:
            self.stage.start(scene, *arguments)
        else:
            self.stage.start(scenes.Title)
        self._show()

    @property
    def scene(self):
        return self.stage.scenes[-1]

    @property
    def pixels(self):
        return bytes(self.stage.canvas.pixels)

    @property
    def text(self):
        """The words on the screen, in reading order, on one line."""
        return " ".join(word[-1] for word in sorted(self._words))

    def until_text(self, words):
        """Let animations run until some words show."""
        while words not in self.text:
            assert self.stage.wait_ms, self.text
            self.stage.elapse(self.stage.wait_ms)
            self._show()
        return self

    def press(self, button):
        self.presses += 1
        self.stage.press(button)
        return self._show()

    def keys(self, names, wait=True):
        """Press each named button. With `wait`, animations play out before and after each."""
        for name in names.split():
            if wait:
                self.wait()
            self.press(getattr(buttons, name.upper()))
        return self.wait() if wait else self

    def tick(self):
        """Take one step of the running animation."""
        self.stage.elapse(self.stage.wait_ms)
        return self._show()

    def wait(self):
        for _ in range(MOST_TICKS):
            if not self.stage.wait_ms:
                return self
            self.tick()
        raise AssertionError("an animation never ends")

    def power_cycle(self):
        """Return a player who switches on with nothing but this one's saved bytes."""
        save = Save()
        for section, saved in zip(save.sections, self.save.sections, strict=True):
            section[:] = saved
        return Player(save=save, three_buttons=self.stage.three_buttons)

    def _show(self):
        if self.stage.sound:
            self.sounds.append(self.stage.sound)
            self.stage.sound = 0
        self.stage.draw()
        whole = WordCanvas()
        self.scene.draw(whole)
        self._words = whole.words
        assert whole.pixels == self.stage.canvas.pixels, "a repaint differs from a whole draw"
        if not self.stage.wait_ms:
            check_layout(whole.words)
            check_page(self.scene)
        return self


def check_page(scene):
    """A page of prose holds more than a word."""
    if hasattr(scene, "screenfuls") or (hasattr(scene, "pages") and hasattr(scene, "page")):
        lines = scene.screenfuls[0] if hasattr(scene, "screenfuls") else scene.pages[scene.page]
        assert len(" ".join(lines).split()) > 1, f"{lines} is a whole page"


def check_layout(words):
    for index, (top, left, right, bottom, text) in enumerate(words):
        assert 0 <= left <= right <= WIDTH, f"{text!r} runs off the side"
        assert 0 <= top <= bottom <= HEIGHT + 1, f"{text!r} runs off the top or bottom"
        for other_top, other_left, other_right, other_bottom, other in words[:index]:
            apart = left >= other_right or other_left >= right
            assert apart or top >= other_bottom - 1 or other_top >= bottom - 1, (
                f"{text!r} overlaps {other!r}"
            )
