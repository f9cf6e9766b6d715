"""The shortest spelling of a constant that CPython, CircuitPython and MicroPython all read."""

import re

NAMED_ESCAPES = {"\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}


def spell(value: object) -> str:
    """Source text for a number, string, bytes, `None`, `True`, `False` or `...`."""
    if isinstance(value, bytes):
        return "b" + _quote(value.decode("latin-1"), "[^ -~]")
    if isinstance(value, str):
        return _quote(value, "[\0-\x1f\x7f-\xa0]")
    if type(value) is int:
        return min(str(value), hex(value), key=len)
    return "..." if value is Ellipsis else repr(value)


def _quote(text: str, unprintable: str) -> str:
    quote = min("'\"", key=text.count)

    def escape(match: re.Match[str]) -> str:
        character = match[0]
        if character == quote:
            return "\\" + quote
        # An octal escape is shorter, but would swallow a digit that follows it.
        digit_follows = text[match.end() : match.end() + 1].isdigit()
        if character in NAMED_ESCAPES:
            return NAMED_ESCAPES[character]
        if ord(character) < 0o100 and not digit_follows:
            return f"\\{ord(character):o}"
        return f"\\x{ord(character):02x}"

    return quote + re.sub(rf"{unprintable}|\\|{quote}", escape, text) + quote
