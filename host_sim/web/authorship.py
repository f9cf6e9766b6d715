"""Tells the files that `web` wrote, and that nobody has changed since, from all others."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

INDEX = "thirdbeat.json"
BUNDLE = "thirdbeat.bin"
_DIGESTS = "digests"

# The first release noted no digests, so these are those of what it writes.
_FIRST_RELEASE = {
    "buttons.js": "4abeb9b622176a9fc4385b0727866721",
    "index.html": "bd8e5266a4a7de30b99cf6e47954f1ff",
    "micropython-licence.txt": "80d3459978572b5bbb1dd274a98b01a6",
    "micropython.js": "c2be87e7ba24e3b47d133022b009a66b",
    "micropython.wasm": "06338c955b03c5700aa0069015d3e392",
    "page.css": "e4121d64235dcadfb554e557e0097ff9",
    "page.js": "cf16f5e6ccbf9f5fc67dab2351ffe183",
    "runtime.js": "f136df89f945cd9b97c8cea5f583611f",
    "screen.js": "245149c7605b3c7304416b2a9965f266",
    "seed.js": "ece35169658c23cedb582b148eb7e8a3",
    "storage.js": "ae660a58a5073c8ce7adb85fe2e9c2ec",
    "thirdbeat.bin": "6642cd4c0e3329e46c698ea2ddafeb7e",
    "thirdbeat.json": "28e99c08c22357bf147ecb89f38117fb",
}
_FIRST_INDEX_WITHOUT_SIZES = "19f6e800632c338b50f80e9418891d70"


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
        digests = dict(index.pop(_DIGESTS, _FIRST_RELEASE))
    except (OSError, ValueError, AttributeError, TypeError):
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
    elif is_as_written and digests == _FIRST_RELEASE and _is_first_index(index):
        names |= {INDEX, BUNDLE} if _has_its_bundle(folder, index) else {INDEX}
    return {name for name in names if not (folder / name).is_symlink()}


def _is_first_index(index: dict[str, Any]) -> bool:
    return _digest(_encode(index | {"files": None, "bytes": None})) == _FIRST_INDEX_WITHOUT_SIZES


def _has_its_bundle(folder: Path, index: dict[str, Any]) -> bool:
    """Another mpy-cross, or none, gave the first release another bundle, known only by its size."""
    try:
        size = (folder / BUNDLE).stat().st_size
        return bool(size == sum(length for _, length in index["files"]))
    except (OSError, ValueError, TypeError):
        return False


def _encode(index: object) -> bytes:
    return json.dumps(index).encode()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]
