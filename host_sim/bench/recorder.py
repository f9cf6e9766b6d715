"""Plays on the desktop, and keeps the presses so that another interpreter can repeat them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from core import buttons, scenes
from core.save.store import Save
from core.stage import Stage

_MOST_PRESSES = 100
_PIECE = 64  # bytes: a long line may find no room at the prompt of a board in play


@dataclass(frozen=True)
class Route:
    """Presses from the title, with the save and the seed that they start from."""

    part: str  # of the game: the figures of a part's routes are pooled
    sections: tuple[bytes, ...]
    seed: bytes
    keys: bytes

    def pieces(self) -> Iterator[tuple[int, int, bytes]]:
        """Yield the save a little at a time: a section's number, an offset, and the bytes there."""
        for number, content in enumerate(self.sections):
            for at in range(0, len(content), _PIECE):
                yield number, at, content[at : at + _PIECE]

    @cached_property
    def scenes(self) -> list[list[str]]:
        """For each press, the scene on top in each of its frames. A bundle has no such names."""
        stage = Recorder(self.sections, self.seed).wait().stage
        found = []
        for key in self.keys:
            stage.press(key)
            found.append([type(stage.scenes[-1]).__name__])
            while stage.wait_ms:
                stage.elapse(stage.wait_ms)
                found[-1].append(type(stage.scenes[-1]).__name__)
        return found


class Recorder:
    """A player who lets every animation end before the next press."""

    def __init__(self, sections: Sequence[bytes | bytearray] = (), seed: bytes = b"1") -> None:
        self.save = Save()
        for section, content in zip(self.save.sections, sections, strict=False):
            section[: len(content)] = content
        self._sections = self.sections()
        self._seed = seed
        self._keys = bytearray()
        self.stage = Stage(self.save, seed, False)
        self.stage.start(scenes.Title)

    def press(self, button: int) -> Self:
        self.wait()
        self._keys.append(button)
        self.stage.press(button)
        return self

    def wait(self) -> Self:
        """Let an animation play out."""
        while self.stage.wait_ms:
            self.stage.elapse(self.stage.wait_ms)
        return self

    def keys(self, names: str) -> Self:
        """Press buttons by name."""
        for name in names.split():
            self.press(getattr(buttons, name.upper()))
        return self.wait()

    def choose(self, label: str) -> Self:
        """Pick the first row of a menu that starts with `label`."""
        menu: Any = self.wait().stage.scenes[-1]
        labels = [menu.row(at)[0] for at in range(len(menu.rows))]
        if not any(text.startswith(label) for text in labels):
            raise LookupError(f"no {label!r} among {labels}")
        while not labels[menu.cursor].startswith(label):
            self.press(buttons.DOWN)
        return self.press(buttons.A).wait()

    def until(self, scene: str, button: int = buttons.A) -> Self:
        """Press a button until a scene of this class is on top."""
        for _ in range(_MOST_PRESSES):
            if type(self.wait().stage.scenes[-1]).__name__ == scene:
                return self
            self.press(button)
        raise LookupError(f"{scene} never came: stuck at {self.stage.scenes[-1]}")

    def picture(self) -> bytes:
        """Return the screen as it stands."""
        self.wait().stage.draw()
        return bytes(self.stage.canvas.pixels)

    def sections(self) -> tuple[bytes, ...]:
        """Return the save as it stands, without its trailing zeros."""
        return tuple(bytes(section.rstrip(b"\0")) for section in self.save.sections)

    def route(self, part: str) -> Route:
        """Return all that has been played."""
        return Route(part, self._sections, self._seed, bytes(self._keys))
