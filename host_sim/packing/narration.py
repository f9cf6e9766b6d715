"""Packs how survival tells its events, under the rules' own numbers."""

from collections.abc import Iterable, Iterator
from types import ModuleType
from typing import Any

from core import sounds
from core.survival.terms import events
from host_sim.packing.archive import Entry
from host_sim.packing.text import encode
from host_sim.support.content_files import CONTENT, read_toml
from host_sim.support.errors import UserError

FOLDER = CONTENT / "survival" / "story" / "tables"
# This mirrors core.scenes.survival, which cannot be imported until the pack exists.
SELECTORS = ("a", "b", "day")
_FIELDS = {"a": "{0}", "b": "{1}", "name": "{2}", "about": "{3}", "key": "{4}"}


def _number(module: ModuleType, name: str, file: str) -> int:
    number = getattr(module, name, None)
    if not isinstance(number, int):
        raise UserError(f"{FOLDER / file}: {name} is not a name in {module.__name__}")
    return number


def _listed(words: str | list[str]) -> list[str]:
    return [words] if isinstance(words, str) else words


def _telling(file: str, name: str, row: dict[str, Any]) -> bytes:
    sound = _number(sounds, row["sound"], file) if "sound" in row else 0
    try:
        sentences = _listed(row["say"])
        parts = [row.get(field, "") for field in ("names", "picture", "title")] + sentences
        words = "|".join(parts).format(**_FIELDS)
        by = SELECTORS.index(row.get("by", "a"))
        return bytes([sound, by, bool(row.get("minor"))]) + encode(words)
    except (KeyError, ValueError) as error:
        raise UserError(f"{FOLDER / file}: {name} has a bad field: {error}") from None


def entries() -> Iterator[Entry]:
    """Yield two tellings for every event: on a page, and in a fight. A silent one is empty."""
    last = max(value for name, value in vars(events).items() if name.isupper())
    for entry, file in (("survival.event", "events.toml"), ("survival.flash", "flashes.toml")):
        rows = {_number(events, name, file): (name, row) for name, row in _rows(file)}
        for kind in range(last + 1):
            yield entry, kind, _telling(file, *rows[kind]) if kind in rows else b""


def _rows(file: str) -> Iterable[tuple[str, dict[str, Any]]]:
    return read_toml(FOLDER / file).items()
