"""Finds and reads the files under core/content."""

import tomllib
from pathlib import Path
from typing import Any

import core
from host_sim.support import files
from host_sim.support.errors import UserError

CONTENT = Path(core.__file__).parent / "content"


def read_text(path: Path) -> str:
    """Return a content file's text."""
    # A character picker adds an unseen selector to a suit, to draw it as an emoji.
    text = files.read_text(path).replace("\N{VARIATION SELECTOR-16}", "")
    if not text.strip():
        raise UserError(f"{path}: the file is empty")
    return text


def read_toml(path: Path) -> dict[str, Any]:
    """Return a content file's tables."""
    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path}: {error}") from None
