"""Reads a Descent's code and its depth as people type them."""

import re

from core.descent import layout, path
from core.dive import codes
from host_sim.support.errors import UserError, quote

_DASHES = r"[\-\u2010-\u2015]"
# D2- names a depth, and so does a sixth digit straight after the D. D- and nothing name none.
_CODE = re.compile(rf"(?:D(\d{{1,3}})-+|D(\d)(?=\d{{{path.CODE_LENGTH}}}$)|D?)(.*)", re.DOTALL)


def parse(text: str, depth: int | None = None) -> tuple[str, int]:
    """Return the digits of a code, or none for no text, and its depth or else the one given."""
    found = _CODE.fullmatch(re.sub(_DASHES, "-", re.sub(r"\s", "", text)).upper())
    assert found
    named, digits = found[1] or found[2], found[3].replace("-", "")
    if text and not re.fullmatch(f"[{codes.ALPHABET}]{{{path.CODE_LENGTH}}}", digits):
        raise UserError(
            f"{quote(text)} is not a Descent's code: "
            "that is five digits from 1 to 8, as in D-51723, or D2-51723 at depth 2"
        )
    if named and depth not in (None, int(named)):
        raise UserError(f"{quote(text)} is a code of depth {int(named)}, not of depth {depth}")
    depth = int(named) if named else depth or 0
    if not 0 <= depth < layout.DEPTHS:
        raise UserError(f"there is no depth {depth}: they run from 0 to {layout.DEPTHS - 1}")
    return digits, depth


def tokens(digits: str, depth: int) -> list[str]:
    """Spell the start of a Descent for a key script."""
    if digits:
        return [f"descent:{path.prefix(depth)}{digits}"]
    return ["descent", *[f"depth:{depth}"] * (depth > 0)]
