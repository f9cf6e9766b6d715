"""The game's own text, and the choice of a wording that fits."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets
from core.gfx import font, icons

if TYPE_CHECKING:
    from core.survival.state.forecast import Forecast

OURS: Final = b"survival."


def say(name: str, index: int = 0) -> str:
    """Return a piece of the game's own text."""
    return assets.blob(name, index, OURS).decode()


def counted(name: str, count: int, index: int = 0) -> str:
    """Return the same, from before its `|` for one, or from after it for several."""
    return say(name, index).split("|")[-1 if count > 1 else 0]


def marked(text: str, forecast: Forecast) -> str:
    """Return words, behind a skull if they are of a dangerous move."""
    return icons.SKULL + text if forecast.is_dangerous() else text


def fit(room: int, *choices: str) -> str:
    """Return the first text that is narrow enough. The last one always must be."""
    for text in choices[:-1]:
        if font.width(text) <= room:
            return text
    return choices[-1]
