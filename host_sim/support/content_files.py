"""Finds and reads the files under core/content."""

import tomllib
from pathlib import Path
from typing import Any

import core
from host_sim.support.errors import UserError

CONTENT = Path(core.__file__).parent / "content"


def read_text(path: Path) -> str:
    """Return a content file's text."""
    try:
        # A character picker adds an unseen selector to a suit, to draw it as an emoji.
        return path.read_text(encoding="utf-8-sig").replace("\N{VARIATION SELECTOR-16}", "")
    except UnicodeDecodeError:
        raise UserError(f"{path}: save this file as UTF-8") from None


def read_toml(path: Path) -> dict[str, Any]:
    """Return a content file's tables."""
    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path}: {error}") from None
