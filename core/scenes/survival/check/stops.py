"""Where the cursor can stop on the check screen."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.gfx import font, icons
from core.gfx.canvas import PAGE
from core.scenes.survival.check import wording
from core.ui.chrome import FOOTER_Y

if TYPE_CHECKING:
    from typing import TypeAlias

    from core.survival.mechanics.checks import Check

    Stop: TypeAlias = tuple[int, int, int, int, int, str]  # kind, which one, x, y, width, name

GRIT: Final = 0
CARD: Final = 1
TOOL: Final = 2
PROPOSE: Final = 3
RESOLVE: Final = 4
EXTRA: Final = 5
WHY: Final = 6

GRIT_Y: Final = 2 * PAGE
CARDS_Y: Final = 3 * PAGE
TOOLS_Y: Final = 5 * PAGE
WIDEST_CARD: Final = 20
_LEFT_ROOM: Final = 81


def lay_out(check: Check, has_extra: bool) -> list[Stop]:
    """Return them in reading order. Only a tool has a name."""
    stops: list[Stop] = [(GRIT, 0, 0, GRIT_Y, _LEFT_ROOM, "")]
    hand = [slot for slot, card in enumerate(check.survivor.hand) if card]
    for index, slot in enumerate(hand):
        pitch = min(WIDEST_CARD, _LEFT_ROOM // len(hand))
        stops.append((CARD, slot, index * pitch, CARDS_Y, pitch - 1, ""))
    x = 0
    for tool, label in zip(check.tool_choices, wording.tool_labels(check, _LEFT_ROOM)):
        width = font.width(icons.FULL_BOX + label) + 2
        stops.append((TOOL, tool[0], x, TOOLS_Y, width, label))
        x += width
    if has_extra:
        stops.append((PROPOSE, 0, 0, FOOTER_Y, 26, ""))
        stops.append((RESOLVE, 0, 26, FOOTER_Y, 52, ""))
        stops.append((EXTRA, 0, 78, FOOTER_Y, 31, ""))
    else:
        stops.append((PROPOSE, 0, 0, FOOTER_Y, 52, ""))
        stops.append((RESOLVE, 0, 54, FOOTER_Y, 52, ""))
    stops.append((WHY, 0, 109, FOOTER_Y, 9, ""))
    return stops
