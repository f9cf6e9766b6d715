"""Packs core/content into the one data file that the game reads by offset.

Every module here with an `entries()` function adds its (name, index, data) triples.

text, art, glyphs, tunes  prose, sprites, the font and the sounds
word_lists                holds each list of words to the constants that index it
dive, descent             rosters, briefings, lessons and the results of proofs
survival                  its tables, read by `survival_rows`; `survival_intents` has the enemies'
survival_upgrades         reads the Base's rows; `survival_stories` has hunters and endings
survival_checks           what spans those tables; `survival_fit` measures their words
narration                 how survival's events are told
encounters                with `encounter_table`, `encounter_checks` and `encounter_layout`
archive                   lays the entries out
"""

import pkgutil
from functools import cache
from importlib import import_module
from io import BytesIO

from core import assets
from core.gfx import font
from core.survival.state import column_loading
from host_sim.packing.archive import Entry, archive


def entries() -> list[Entry]:
    """Return all that goes into the pack."""
    found: list[Entry] = []
    for module in pkgutil.iter_modules(__path__):
        source = import_module(f"{__name__}.{module.name}")
        if hasattr(source, "entries"):
            found += source.entries()
    return found


@cache
def pack() -> bytes:
    """Return the pack, as it goes on a board."""
    return archive(entries())


def install() -> None:
    """Hand the pack to the core that runs in this process."""
    assets.use(BytesIO(pack()))
    font.load()
    column_loading.load()
