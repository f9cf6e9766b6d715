"""Tells the files that `web` wrote, and that nobody has changed since, from all others."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

INDEX = "thirdbeat.json"
BUNDLE = "thirdbeat.bin"
_DIGESTS = "digests"


def signed(index: dict[str, Any], others: Mapping[str, bytes]) -> bytes:
    """Return the index as a file, with a digest of itself and of each other file."""
    digests = {name: _digest(content) for name, content in others.items()}
    return _encode(index | {_DIGESTS: digests | {INDEX: _digest(_encode(index))}})


def untouched(folder: Path) -> set[str]:
    """Return the names of the files in a folder that are as an earlier run wrote them."""
    try:
        text = (folder / INDEX).read_bytes()
        index = json.loads(text)
        is_as_written = text == _encode(index)
        digests = dict(index.pop(_DIGESTS))
    except (OSError, ValueError, KeyError, AttributeError, TypeError):
        return set()
    names = {
        path.name
        for path in folder.iterdir()
        if path.name in digests
        and path.is_file()
        and _digest(path.read_bytes()) == digests[path.name]
    }
    if is_as_written and _digest(_encode(index)) == digests.get(INDEX):
        names.add(INDEX)
    return {name for name in names if not (folder / name).is_symlink()}


def _encode(index: object) -> bytes:
    return json.dumps(index).encode()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]
