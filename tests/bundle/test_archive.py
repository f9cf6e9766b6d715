"""A real FAT driver imports out of the archive, and the bundle fits a Pico W with its save."""

import pytest

from host_sim.bundle import code_files, contents
from host_sim.bundle.stripping.stripper import strip_game
from host_sim.profiles import profile_file
from host_sim.uf2 import fat, lfs
from tests import micropython

SOURCES = contents.sources("micropython")
GAME = {
    **{f"core/{p}.py": SOURCES[f"core/{p}.py"] for p in ("modules", "all_names", "start_up")},
    "firmware/archive.py": SOURCES["firmware/archive.py"],
    "core/base.py": "\nclass Base:\n def fail(self): return 1 // 0",
    "core/long.py": "from core.base import Base\nclass Long(Base):\n"
    + "".join(f" def m{n}(self): return 'say {n}'\n" for n in range(120))
    + "ALL = (" + ",".join(f"Long.m{n}" for n in range(120)) + ")",
    "core/save/reader.py": "def read(): return 'a loose file'",
    "main.py": """
import sys
from core import long, modules
from core.save import reader
from firmware import archive
print(reader.read())
archive.mount('.')
modules.let_go()
print(long.ALL[-1](None), reader.read())
try: long.Long().fail()
except ZeroDivisionError as error: sys.print_exception(error)
""",
}  # fmt: skip
KB = 1024
SPARE = 32 * KB  # for a player's own files, and for the game to grow


@pytest.mark.parametrize("as_source", [False, True])
def test_modules_load_from_the_archive_even_while_another_is_loading(tmp_path, as_source):
    program = strip_game(GAME)
    files = code_files.for_board(program, "micropython", as_source)
    for path, content in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(content)
    base = program.paged["core.base"]
    assert not list(tmp_path.glob(f"{base}.*"))
    printed = micropython.run("-c", "import main", folder=tmp_path)
    assert printed.startswith("a loose file\nsay 119 a loose file\n")
    assert ", line 3" in printed.splitlines()[-2]
    assert as_source or f'File "{base}"' in printed
    assert f"{base} base\n".encode() in files[code_files.KEY]


def test_the_bundle_and_the_save_fit_a_pico_w_on_circuitpython():
    files = contents.build(profile_file.load("pico"), "circuitpython") | {"spare": bytes(SPARE)}
    assert files.keys() >= contents.BLANK_SAVE_FILES.keys()
    assert fat.read(fat.build(files, 508 * KB).contents).items() >= files.items()


def test_the_bundle_and_the_save_fit_a_pico_w_on_micropython():
    files = contents.build(profile_file.load("pico"), "micropython") | {"spare": bytes(SPARE)}
    blocks, save_blocks = 212, 18
    assert lfs.read(lfs.build(files, (blocks - save_blocks) * 4 * KB).contents) == files
