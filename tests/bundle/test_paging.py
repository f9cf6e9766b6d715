"""The bundle loads a module at its first use, and lets it go only when that is safe."""

import pytest

from host_sim.bundle import contents
from host_sim.bundle.stripping.stripper import strip, strip_game
from host_sim.support.errors import UserError
from tests import micropython
from tests.bundle import running

GAME = {
    "core/modules.py": contents.sources("micropython")["core/modules.py"],
    "core/rules.py": "print('rules')\ndef play(): return 1\ndef rest(): return 2",
    "core/base.py": "print('base')\nclass Base: pass",
    "core/board.py": "from core import rules\nfrom core.base import Base\n"
    "from core.rules import play, rest\nprint('board')\n"
    "class Board(Base):\n def show(self): return rules.play() + play()",
}
START = "import gc\nfrom core import base, modules, rules\nfrom core.board import Board, rest\n"


def printed(folder, main, more=None):
    running.write(strip(GAME | (more or {}) | {"main.py": START + main}), folder)
    output = micropython.run("-X", "heapsize=200K", "main.py", folder=folder)
    return output.split()


def test_a_module_is_read_at_its_first_use_and_once(tmp_path):
    main = "print('start')\nprint(Board().show(), Board().show(), rest())"
    assert printed(tmp_path, main) == ["start", "rules", "board", "base", "2", "2", "2"]


def test_a_name_in_a_string_finds_the_same_module(tmp_path):
    assert printed(tmp_path, "print(modules.load('core.rules') is rules)") == ["rules", "True"]


def test_classes_are_held_until_their_scene_closes_and_functions_are_not(tmp_path):
    main = """
before = modules.mark()
board = Board()
modules.let_go()
print('held', isinstance(board, base.Base), board.show())
modules.unload_since(before)
print('kept')
Board()
modules.let_go()
print(isinstance(Board(), base.Base))
modules.unload_since(before)
modules.let_go()
Board()
"""
    loading = ["rules", "board", "base"]
    assert printed(tmp_path, main) == [
        *loading,
        "rules",
        "held",
        "True",
        "2",
        "kept",
        "True",
        *loading,
    ]


def test_more_code_than_the_heap_holds_makes_way_and_what_is_in_use_stays(tmp_path):
    more = {f"core/big{n}.py": "WEIGHT = bytes(9000)" for n in range(60)}
    names = [f"core.big{n}" for n in range(60)]
    main = f"""
for name in {names * 2}:
    assert len(modules.load(name).WEIGHT) == 9000
    rules.play()
    gc.collect()
    while modules.tidy(): gc.collect()
print(modules.reads)
"""
    assert printed(tmp_path, main, more) == ["rules", "121"]


def test_expected_code_is_loaded_in_idle_time(tmp_path):
    main = "modules.expect(('core.rules',))\nprint('idle')\nwhile modules.tidy(): pass\n"
    assert printed(tmp_path, main + "print('press', rules.play())") == [
        "idle",
        "rules",
        "press",
        "1",
    ]


@pytest.mark.parametrize("name", ["core.scenes.titel", "core.scenes.", "core.scenes"])
def test_a_misspelt_or_partial_name_fails_the_bundle(name):
    sources = {"core/scenes/title.py": "SCENE = 1", "core/menu.py": f"\nNEXT = {name!r}"}
    with pytest.raises(UserError, match=f"core/menu.py, line 2: '{name}' is not the whole name"):
        strip_game(sources)
