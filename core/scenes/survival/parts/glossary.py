"""The words that the codex explains, in content/survival/help.toml."""

from typing import Final

NEED: Final = 0
GRIT: Final = 1
FOCUS: Final = 2
DRAW: Final = 3
SYNERGY: Final = 4
RESOLVE: Final = 5
CLOSE: Final = 6
FAR: Final = 7
THIRD_BEAT: Final = 8
COLLAPSE: Final = 9
AP: Final = 10
WOUND: Final = 11
SCAR: Final = 12
FOOD: Final = 13
USES: Final = 14
SHIFT: Final = 15
FACE_CARD: Final = 16
ELITE: Final = 17
SCRAP: Final = 18
KNACK: Final = 19
PART: Final = 20
HUNTER: Final = 21
MATCH: Final = 22
GUARDED: Final = 23
SHAKY: Final = 24
CLUMSY: Final = 25
TIRING: Final = 26

COUNT: Final = 27
OF_A_CHECK: Final = (NEED, GRIT, FOCUS, MATCH, DRAW, SYNERGY)
OF_A_FIGHT: Final = (
    GUARDED,
    SHAKY,
    CLUMSY,
    TIRING,
    MATCH,
    RESOLVE,
    CLOSE,
    FAR,
    THIRD_BEAT,
    COLLAPSE,
)
