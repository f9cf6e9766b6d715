"""Reads a Descent's code as people type it."""

import re

from core.descent import path
from core.dive import codes
from host_sim.support.errors import UserError, quote


def parse(text: str) -> str:
    """Return the digits of a code, given with or without its `D-`."""
    digits = re.sub(r"[\s\-\u2010-\u2015]", "", text).upper().removeprefix("D")
    if not re.fullmatch(f"[{codes.ALPHABET}]{{{path.CODE_LENGTH}}}", digits):
        raise UserError(
            f"{quote(text)} is not a Descent's code: that is five digits from 1 to 8, as in D-51723"
        )
    return digits
