"""Every piece of the game's text, and whether it is among what was drawn."""

import re
from contextlib import ExitStack
from functools import cache
from importlib import import_module
from itertools import groupby
from pkgutil import iter_modules
from typing import NamedTuple
from unittest.mock import patch

from host_sim import packing
from host_sim.packing.text import encode

# Glyphs and keys, which the packer encodes as it does text.
_NO_TEXT = (
    "font",
    "font.widths",
    "dive.poster",
    "dive.topics",
    "lesson.row",
    "descent.basics",
    "descent.rule",
    "descent.upgrade.topic",
)
_KEYS_OF_A_TELLING = 2  # its table and its picture
_BLANK = re.compile(r"\{[^{}]*\}")


class Piece(NamedTuple):
    """Part of an entry of the pack: a label, a note, a page."""

    name: str
    index: int
    text: str

    def is_among(self, drawn):
        """Say whether each of its lines is in `drawn`, with anything in its blanks."""
        return all(pattern.search(drawn) for pattern in _patterns(self.text))


@cache
def pieces():
    """Return the pieces of each entry, by its name and index. Text is what the packer encodes."""
    sources = [
        import_module(f"{packing.__name__}.{one.name}") for one in iter_modules(packing.__path__)
    ]
    encoded, found = [], {}

    def noted(text):
        encoded.append(encode(text))
        return encoded[-1]

    with ExitStack() as patches:
        for source in sources:
            if hasattr(source, "encode"):
                patches.enter_context(patch.object(source, "encode", noted))
        for source in sources:
            for name, index, data in getattr(source, "entries", tuple)():
                texts = encoded[:]
                encoded.clear()
                held = [text.decode() for text in texts if text in data]
                found[name, index] = [Piece(name, index, part) for part in _parts(name, data, held)]
    return {entry: parts for entry, parts in found.items() if parts}


def _parts(name, data, texts):
    if name in _NO_TEXT or not texts:
        return []
    if name in ("survival.event", "survival.flash"):
        parts = max(texts, key=len).split("|")[_KEYS_OF_A_TELLING:]
    else:
        is_row = name.startswith("table.") and data == "\f".join(texts).encode() and len(texts) > 1
        parts = re.split("[|\f]", "|".join(texts[is_row:]))  # a row starts with its key
    return [part for part in dict.fromkeys(parts) if _patterns(part)]


@cache
def _patterns(text):
    patterns = []
    for line in text.split("\n"):
        fixed = _BLANK.split(" ".join(line.split()))
        if "".join(fixed).strip():
            words = ".*".join(re.escape(part.strip()) for part in fixed if part.strip())
            before, after = (r"(?<![a-z])" * line[0].isalpha(), r"(?![a-z])" * line[-1].isalpha())
            patterns.append(re.compile(before + words + after, re.IGNORECASE))
    return patterns


def rejoined(lines, wrappings):
    """Return drawn lines as one text, and with them each drawn run of a wrapped text, unbroken."""
    runs = [
        " ".join(run)
        for wrapped in wrappings
        for shown, run in groupby(wrapped, lambda line: not line or line in lines)
        if shown
    ]
    return "\n".join(" ".join(text.split()) for text in {*lines, *runs})
