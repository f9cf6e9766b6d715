"""Packs how survival tells its events and labels its actions, under the rules' own numbers."""

from collections.abc import Iterator
from types import ModuleType
from typing import Any

from core import sounds
from core.survival.terms import actions, events
from host_sim.packing.archive import Entry
from host_sim.packing.text import encode
from host_sim.support.content_files import CONTENT, read_toml
from host_sim.support.errors import UserError

FOLDER = CONTENT / "survival" / "story" / "tables"
# These mirror core.scenes.survival, which cannot be imported until the pack exists.
SELECTORS = ("a", "b", "day")
VARIANTS = 4
_FIELDS = {"a": "{0}", "b": "{1}", "name": "{2}", "about": "{3}", "key": "{4}"}


def _number(module: ModuleType, name: str, file: str) -> int:
    number = getattr(module, name, None)
    if not isinstance(number, int):
        raise UserError(f"{FOLDER / file}: {name} is not a name in {module.__name__}")
    return number


def _listed(words: str | list[str]) -> list[str]:
    return [words] if isinstance(words, str) else words


def _telling(name: str, row: dict[str, Any]) -> bytes:
    sound = _number(sounds, row["sound"], "events.toml") if "sound" in row else 0
    try:
        sentences = _listed(row["say"])
        parts = [row.get(field, "") for field in ("names", "picture", "title")] + sentences
        words = "|".join(parts).format(**_FIELDS)
        by = SELECTORS.index(row.get("by", "a"))
        return bytes([sound, by, bool(row.get("minor"))]) + encode(words)
    except (KeyError, ValueError) as error:
        raise UserError(f"{FOLDER / 'events.toml'}: {name} has a bad field: {error}") from None


def entries() -> Iterator[Entry]:
    """Yield a telling for every event, empty for the silent ones, and the actions' words."""
    told = {
        _number(events, name, "events.toml"): _telling(name, row)
        for name, row in read_toml(FOLDER / "events.toml").items()
    }
    for kind in range(max(value for name, value in vars(events).items() if name.isupper()) + 1):
        yield "survival.event", kind, told.get(kind, b"")
    for name, wordings in read_toml(FOLDER / "actions.toml").items():
        first = _number(actions, name, "actions.toml") * VARIANTS
        for variant, words in enumerate(_listed(wordings)[:VARIANTS]):
            yield "survival.action", first + variant, encode(words)
