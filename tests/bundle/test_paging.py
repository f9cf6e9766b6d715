"""The bundle loads a module at its first use, and lets it go only when that is safe."""

import re
from unittest.mock import patch

import pytest

from host_sim.bundle import bytecode, contents
from host_sim.bundle.stripping import reloading
from host_sim.bundle.stripping.stripper import strip, strip_game
from host_sim.support.errors import UserError
from tests import micropython
from tests.bundle import running

GAME = {
    "core/modules.py": contents.sources("micropython")["core/modules.py"],
    "core/rules.py": "print('rules')\ndef play(): return 1\ndef rest(): return 2",
    "core/scenes/__init__.py": "from core.board import Board as Table",
    "core/base.py": "print('base')\nclass Base: pass",
    "core/board.py": "from core import rules\nfrom core.base import Base\n"
    "from core.rules import play, rest\nprint('board')\n"
    "class Board(Base):\n def show(self): return rules.play() + play()",
}
START = (
    "import gc\nfrom core import base, modules, rules, scenes\nfrom core.board import Board, rest\n"
)


def printed(folder, main, more=None):
    with patch.object(reloading, "check"):  # which refuses a module that prints as it loads
        running.write(strip(GAME | (more or {}) | {"main.py": START + main}), folder)
    output = micropython.run("-X", "heapsize=200K", "main.py", folder=folder)
    return output.split()


def test_a_module_is_read_at_its_first_use_and_once(tmp_path):
    main = "print('start')\nprint(Board().show(), Board().show(), rest())"
    assert printed(tmp_path, main) == ["start", "rules", "board", "base", "2", "2", "2"]


def test_a_scene_is_read_only_when_the_stage_asks(tmp_path):
    main = "door = scenes.Table\nprint('named', door == scenes.Table)\n"
    main += "print(modules.scene(door)().show())"
    assert printed(tmp_path, main) == ["named", "True", "rules", "board", "base", "2"]


def test_classes_are_held_until_their_scene_closes_and_functions_are_not(tmp_path):
    main = """
modules.open_scene()
board = Board()
modules.let_go()
print('held', isinstance(board, base.Base), board.show())
modules.close_scene()
print('kept')
modules.open_scene()
Board()
modules.close_scene()
modules.let_go()
Board()
"""
    loading = ["rules", "board", "base"]
    assert printed(tmp_path, main) == [*loading, "rules", "held", "True", "2", "kept", *loading]


def test_a_module_with_state_is_never_let_go(tmp_path):
    counter = {
        "core/survival/state/columns.py": "SEEN = [0]\ndef count(): SEEN[0] += 1; return SEEN[0]"
    }
    main = (
        "from core.survival.state.columns import count\ncount()\nmodules.forget()\nprint(count())"
    )
    assert printed(tmp_path, main, counter) == ["2"]


def test_a_long_line_of_subclasses_loads_on_a_small_stack(tmp_path):
    line = {
        f"core/kin{n}.py": f"from core.kin{n - 1} import Kin{n - 1}\nclass Kin{n}(Kin{n - 1}): pass"
        for n in range(1, 6)
    } | {"core/kin0.py": "class Kin0:\n def age(self): return 5"}
    line = {path: f"print({path[-4]})\n{text}" for path, text in line.items()}
    main = "from core.kin5 import Kin5\nprint(Kin5().age())"
    assert printed(tmp_path, main, line) == [*"012345", "5"]


def test_more_code_than_the_heap_holds_makes_way_and_what_is_in_use_stays(tmp_path):
    more = {f"core/big{n}.py": "WEIGHT = bytes(9000)" for n in range(60)}
    names = [f"big{n}" for n in range(60)]
    main = f"""
from core import {", ".join(names)}
for weigh in [{", ".join(f"lambda: {name}.WEIGHT" for name in names)}] * 2:
    assert len(weigh()) == 9000
    rules.play()
    gc.collect()
    while modules.tidy(): gc.collect()
print(modules.reads)
"""
    assert printed(tmp_path, main, more) == ["rules", "121"]


def test_expected_code_is_loaded_in_idle_time(tmp_path):
    main = "modules.expect(scenes.Table)\nprint('idle')\nwhile modules.tidy(): pass\n"
    played = printed(tmp_path, main + "print('press', Board().show())")
    assert played == ["idle", "rules", "board", "base", "press", "2"]


def test_what_an_expected_scene_took_to_open_is_loaded_early_the_next_time(tmp_path):
    main = """
from core import extra
for _ in range(2):
    modules._drop(1 << 20)
    modules.expect(scenes.Table)
    while modules.tidy(): pass
    print('press')
    modules.open_scene(scenes.Table)
    modules.scene(scenes.Table)()
    extra.word()
    print('idle')
    while modules.tidy(): pass
    modules.close_scene()
"""
    played = printed(tmp_path, main, {"core/extra.py": "print('extra')\ndef word(): return 1"})
    first, second = ["press", "extra", "idle"], ["extra", "press", "idle"]
    assert [word for word in played if word in first] == first + second


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("def f(): return scenes.Tabel", "core.scenes has no Tabel"),
        ("def f(): return scenes.Table()", "only the stage can use scenes.Table"),
        ("def f(): return scenes.Table.show", "only the stage can use scenes.Table"),
        ("from core.scenes import Table", "write scenes.Table where"),
        ("COUNTS = [0] * 4", "keep state in an object"),
        ("COUNTS = {0: 0}", "keep state in an object"),
        ("_N = {0: 0}; f = 1\ndef g(): _N[0] += 1", "keep state in an object"),
        ("_N = {0: 0}; f = 1\ndef g(): return _N", "keep state in an object"),
        ("from array import array; N = array('b', b'1')", "keep state in an object"),
        ("N = memoryview(bytearray(1))", "keep state in an object"),
        ("N = (1, [])", "keep state in an object"),
        ("def f(seen=[]): return seen", "keep state in an object"),
        ("class C: seen = []", "keep state in an object"),
        ("def f(): base.Base.count = 1", "keep state in an object"),
        ("def f(): base.count = 1", "keep state in an object"),
        ("def f(): global n; n = 1", "keep state in an object"),
        ("def f(x): return isinstance(x, base.Base)", "two copies of a class"),
        ("def f(x, y): return type(x) is type(y)", "two copies of a class"),
        ("def f(x):\n try: x()\n except base.Base: pass", "two copies of a class"),
    ],
)
def test_code_that_would_differ_on_a_board_is_refused(line, cause):
    slip = {
        "core/slip.py": f"from core import base, scenes\n{line}",
        "main.py": "from core import slip\nprint(slip.f, slip.g, slip.C)",
    }
    with pytest.raises(UserError, match=f"core/slip.py, line [24]: .*{cause}"):
        strip_game({path: re.sub(r"print\(.\w+.\)", "", GAME[path]) for path in GAME} | slip)


def test_text_like_the_compilers_padding_is_kept_or_refused():
    source = "x = 'wave ~~~~~~~~~~'"
    assert (
        b"wave ~~~~~~~~~~"
        in bytecode.compiled({"core/stage.py": source}, "micropython")["core/stage.mpy"]
    )
    with pytest.raises(UserError, match="cannot hold 'wave"):
        bytecode.compiled({"ab.py": source}, "micropython")
