"""Finds the row that a typed name means, and writes the save that opens on it."""

from argparse import Namespace
from collections.abc import Mapping
from difflib import get_close_matches

from core import settings
from core.save import writer
from core.save.store import Save
from host_sim.packing.survival import TABLES
from host_sim.situations import encounter, fight
from host_sim.support.content_files import read_toml
from host_sim.support.errors import UserError, quote

# By the name of its flag: the file that holds the rows, and what sets one up.
_KINDS = {"encounter": ("encounters.toml", encounter.meet), "enemy": ("enemies.toml", fight.meet)}
_OTHER_GAMES = ("dive", "survival", "descent")
_NEAREST = 3


def asked_for(flags: Namespace, script: Mapping[str, str]) -> tuple[str, str] | None:
    """Return the kind and the name of the row to open, if any. A flag wins over a script."""
    for kind in _KINDS:
        if words := getattr(flags, kind):
            return kind, " ".join(words)
    if flags.dive is not None or flags.survival or flags.descent is not None:
        return None
    kinds = [kind for kind in _KINDS if kind in script]
    games = kinds + [game for game in _OTHER_GAMES if game in script]
    if kinds and len(games) > 1:
        raise UserError(f"the script sets both {games[0]} and {games[1]}: choose one")
    return (kinds[0], script[kinds[0]]) if kinds else None


def save_at(kind: str, name: str, seed: int) -> bytes:
    """Return a save whose campaign waits at the row of this name."""
    save = Save()
    settings.put(save.settings, settings.LAST_GAME, settings.SURVIVAL)
    save.campaign[:] = _KINDS[kind][1](find(kind, name), seed).section
    return writer.snapshot(save.sections)


def find(kind: str, name: str) -> int:
    """Return a row's number, by its heading or else by the name that the game shows."""
    file = _KINDS[kind][0]
    rows = read_toml(TABLES / file)
    headings = list(rows)
    wanted = _plain(name)
    matches = (
        [key for key in headings if key == name]
        or [key for key in headings if _plain(key) == wanted]
        or [key for key in headings if _plain(rows[key]["name"]) == wanted]
    )
    if len(matches) > 1:
        raise UserError(f"{quote(name)} names several rows of {file}: give {' or '.join(matches)}")
    if not matches:
        spellings = {_plain(one): key for key in headings for one in (rows[key]["name"], key)}
        nearest = " or ".join(_nearest(wanted, spellings))
        raise UserError(f"{file} has no {kind} {quote(name)}: did you mean {nearest}?")
    return headings.index(matches[0]) + 1


def _nearest(wanted: str, spellings: Mapping[str, str]) -> list[str]:
    containing = [one for one in spellings if wanted in one]
    near = containing + get_close_matches(wanted, spellings, len(spellings))
    near = near or get_close_matches(wanted, spellings, len(spellings), cutoff=0)
    return list(dict.fromkeys(spellings[one] for one in near))[:_NEAREST]


def _plain(name: str) -> str:
    """Drop all that people type in different ways: case, spaces, punctuation and an article."""
    words = "".join(letter if letter.isalnum() else " " for letter in name.casefold()).split()
    return "".join(words[1:] if len(words) > 1 and words[0] in ("the", "a", "an") else words)
