"""Runs a module's tests on the tables in tests/survival/tables, so that no edit to the game's
content can break a test of a rule. tests/survival/conftest.py says which modules do.
"""

import re
import shutil
import sys
from functools import cache
from importlib import reload
from io import BytesIO
from pathlib import Path

import pytest

from core import assets
from core.survival.state import column_loading, columns
from host_sim import packing
from host_sim.packing import encounters, survival
from host_sim.packing.archive import archive

OWN = Path(__file__).parent / "survival" / "tables"
# A module that caches what it has worked out from the tables.
_KEEPS_CONTENT = re.compile(r"^@cache", re.MULTILINE)


def copy_to(folder):
    """Return a whole folder of tables: the tests' own, and the game's words for the rules."""
    shutil.copytree(survival.TABLES, folder)
    return shutil.copytree(OWN, folder, dirs_exist_ok=True)


@pytest.fixture(scope="session")
def own_pack(tmp_path_factory):
    folder = copy_to(tmp_path_factory.mktemp("own") / "tables")
    return in_place_of_the_games([*survival.entries(folder), *encounters.entries(folder)])


def in_place_of_the_games(own):
    names = {name for name, _, _ in own}
    return archive(own + [entry for entry in packing.entries() if entry[0] not in names])


@pytest.fixture(scope="module")
def own_tables(own_pack):
    use(own_pack)
    yield
    use(packing.pack())


def use(pack):
    assets.use(BytesIO(pack))
    reload(columns)
    column_loading.load()
    for name in [name for name in sys.modules if name.startswith("host_sim.bots.")]:
        if _keeps_content(sys.modules[name].__file__):
            reload(sys.modules[name])


@cache
def _keeps_content(path):
    return "survival" in (source := Path(path).read_text("utf-8")) and _KEEPS_CONTENT.search(source)
