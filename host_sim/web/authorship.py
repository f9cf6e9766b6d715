"""Tells the files that `web` wrote, and that nobody has changed since, from all others."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

INDEX = "thirdbeat.json"
_DIGESTS = "digests"


def index_of(others: dict[str, bytes]) -> bytes:
    """Return the index as a file, with a digest of each other file and of the rest of itself."""
    return _encode({_DIGESTS: digests(others | {INDEX: _encode({})})})


def digests(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: _digest(content) for name, content in files.items()}


def untouched(folder: Path) -> set[str]:
    """Return the paths of the files in a folder that are as an earlier run wrote them."""
    try:
        text = (folder / INDEX).read_bytes()
        index = json.loads(text)
        is_as_written = text == _encode(index)
        listed = dict(index.pop(_DIGESTS))
    except (OSError, ValueError, KeyError, AttributeError, TypeError):
        return set()
    # Only a plain path inside the folder counts: a link, or "..", may lead to anybody's file.
    home = folder.resolve()
    plain = {
        name
        for name in listed
        if (home / name).resolve() == home / name and home in (home / name).parents
    }
    names = {
        name
        for name in plain
        if (home / name).is_file() and _digest((home / name).read_bytes()) == listed[name]
    }
    if is_as_written and _digest(_encode(index)) == listed.get(INDEX):
        names |= plain & {INDEX}
    return names


def _encode(index: object) -> bytes:
    return json.dumps(index).encode()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]
