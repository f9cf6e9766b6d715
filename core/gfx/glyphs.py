"""The font's glyphs, in a module of their own so that a full heap can let them go as it does code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# No glyph lights its top row, so a full column can stand between them.
# A dict, so that `map` can look a whole line up at the speed of C.
of_code: Callable[[int], Any] = dict(enumerate(assets.blob("font").split(b"\xff"))).get
