"""The stripper's output is small, keeps its line numbers, and behaves as its source does."""

import ast
import traceback
from textwrap import dedent

import pytest

from host_sim.bundle import bytecode, contents
from host_sim.bundle.stripping import alphabet, interface, statements
from host_sim.bundle.stripping.program import Module
from host_sim.bundle.stripping.stripper import strip, strip_game
from host_sim.support.errors import UserError
from tests.bundle import running

LIBRARY = {
    "core/__init__.py": '"""A package."""\n',
    "core/limits.py": """
from typing import Final
WIDTH: Final = 16 * 8
DEBT: Final[int] = -3
NAME: Final = "it's {x}"
""",
    "core/tables.py": """
from __future__ import annotations
from typing import TYPE_CHECKING, Final
from core import limits
if TYPE_CHECKING:
    from collections.abc import Callable
HALF: Final = limits.WIDTH // 2
STEPS: Final = (1, HALF, 3)
COUNT: Final = len(STEPS)
class Base:
    size: int
    def __init__(self, start: int = 1) -> None:
        self._total = start
    def _bump(self, amount: int) -> int:
        return self._total + amount
    def apply(self, function: Callable[[int], int]) -> int:
        return function(self._bump(HALF))
""",
    "core/late.py": """
from typing import Final
from core.tables import Base as SCENE
SIZE: Final = 7
def begin(): return "late"
def tables(): return "not the module"
""",
}

PROGRAMS = {
    "names that bytecode numbers": """
        class Words:
            def __init__(self, text): self.text, self.spare = text, chr(65)
            def last(self): return self.text.rfind("a"), pow(2, 3), self.spare
            def pow(self): return "mine"
        def show(first, second, third, sep): print(first, second, third, dict(k=1), sep=sep)
        words = Words("banana")
        show(words.last(), words.pow(), hasattr(words, "dir"), sep="+")
    """,
    "constants": """
        from core import limits, tables
        from core.limits import DEBT, NAME, WIDTH as ACROSS
        import core.limits
        print(ACROSS, tables.HALF, tables.COUNT, tables.STEPS, core.limits.WIDTH, NAME)
        for two in (2,):
            print(DEBT**two, two**-DEBT, two - DEBT, -DEBT, ACROSS.to_bytes(two, "big"))
        print(bytes((limits.WIDTH, 1, 50)), tables.STEPS[1], max(DEBT, 0), not DEBT)
    """,
    "a local that hides a constant or a builtin": """
        from core import limits
        from core.limits import WIDTH
        class Other:
            WIDTH = WIDTH + 1
        def hide(WIDTH, limits, len):
            return WIDTH, limits.WIDTH, len("abc")
        print(hide(1, Other, str), WIDTH, limits.WIDTH, [WIDTH for WIDTH in (WIDTH + 5,)])
    """,
    "a module loaded by name": """
        import sys
        from core import tables
        __import__("core.late")
        late = sys.modules["core.late"]
        print(late.SIZE, late.begin(), late.SCENE().apply(abs))
        print(late.tables(), tables.Base().apply(abs))
    """,
    "members that may or may not share a letter": """
        import sys
        from core.tables import Base
        class Left:
            given: int
            kind = "left"
            def __init__(self): self.near = 1
            def speak(self): return self.kind, self.near
        class Right:
            def __init__(self): self.far, self.given, self.maxsize = 2, 3, 4
            def speak(self): return self.far, self.given
            def other(self): return "other"
        Alias = Left
        class Both(Alias, Base):
            def extra(self): return self.speak()
        left, both = Left(), Both()
        left.given = both.given = left.loose = 9
        print([each.speak() for each in (left, Right(), both)], left.given, left.loose)
        print(both.extra(), Right().other(), Right().maxsize, sys.maxsize > 4)
    """,
    "members named like the runtime's": """
        class Pile:
            def __init__(self): self.items = {1: []}
            def append(self, card): self.items[1].append(card)
            def __len__(self): return len(self.items.keys())
            @property
            def top(self): return self.items[1][-1]
            @top.setter
            def top(self, card): self.append(card)
        pile = Pile()
        pile.top = 4
        print(pile.top, len(pile), list(pile.items.items()))
    """,
    "scopes": """
        _calls = 0
        def _count():
            global _calls
            _calls += 1
            return _calls
        def outer(first, a):
            total = first
            def inner(step=first):
                nonlocal total
                b = total = total + step + a
                return lambda extra: b + extra + _count()
            found = [last := item * total for item in range(3) if item != a]
            try:
                raise ValueError(inner()(2))
            except ValueError as error:
                return error.args, found, last, total, {key: first for key in "k"}
        print(outer(3, a=1), _calls)
    """,
    "keywords": """
        def draw(left, top, *others, wide=False, **options):
            return left, top, others, wide, options
        def tone(pitch, length):
            return pitch - length
        print(draw(1, top=2, wide=True, ink=3), draw(*(1, 2, 3)), tone(5, **{"length": 2}))
    """,
    "private members across modules": """
        from core.tables import Base
        class Child(Base):
            def __init__(self):
                super().__init__(start=5)
                self._named = 2
            @property
            def _double(self):
                return self._total * 2
            def _bump(self, amount):
                return self._double + amount + getattr(self, "_named")
        print(Child().apply(abs), Base().apply(abs))
    """,
    "f-strings": r"""
        from core.limits import NAME, WIDTH
        row, size, text = {"k": 1}, 4, "abc"
        print(f"{NAME} {WIDTH} {WIDTH:5} {size}", f"{WIDTH}{{}}", f"{text!r}\t'\"{size:02}")
        print(f"{row['k']} {text[1:]} {size != 3} {text:>{size}} {'s' if size else ''}")
        print(f"{size} and " f"{len(text) + 1}" " {plain}", f"{text}".upper(), f"{f'{size}'}")
        print(f"{size if text else WIDTH} {(size, size)} {-size:+d} \u00e9")
    """,
    "literals": r"""
        print(list(b"\x001\x00a\x08\x089\\'\"\n\x7f\xff"), [ord(c) for c in "\x017\\'\"\x85\u2192"])
        print(1 << 29, 0xFFFFFFFFFFFF, 1.5, None, (), (1,), ((), [()]), 1 if 0 else 2)
    """,
    "precedence": """
        a, b, c = 7, 3, 2
        print(a - (b - c), (a + b) * c, -(a**c), (-a) ** c, (a**c) ** b, a // (b * c), ~(a & b))
        print((a < b) < c, a < b < c, not (a and 0), (not a) == b, (a or b) and c, (a | b) & c)
        print((a if b else c) + 1, (lambda: a)(), (a if 0 else 0) if b else c)
        print((a, b)[1], a << (b & c), 0 if a else 1 or b)
        print(sum(n for n in ((a, b) if c else ())), sum((n for n in (a, b)), 1))
    """,
    "statements": '''
        def nothing():
            """Only a docstring."""
        def numbers(limit):
            got = yield 1, 2
            yield from range(got or limit)
            return None
        for number in numbers(2):
            if number == 0: print("zero"); print("again")
            elif number == 1:
                pass
            else:
                if number:
                    print(number)
                print("after")
        else:
            print("done", nothing())
        while True:
            try:
                first, *rest = 1, 2, 3
                del rest[0], first
                assert rest, "empty"
            except (KeyError, IndexError):
                continue
            else:
                break
            finally:
                print(rest[:1], rest[1:], rest[:])
        with open("main.py") as one, open("main.py"):
            print(len(one.read(1)))
    ''',
}


@pytest.mark.parametrize("for_bytecode", [False, True])
@pytest.mark.parametrize("name", PROGRAMS)
def test_stripped_code_prints_what_its_source_does(name, for_bytecode, tmp_path):
    sources = LIBRARY | {"core/game.py": dedent(PROGRAMS[name]), "main.py": "import core.game"}
    expected = running.on_cpython(running.write(sources, tmp_path / "source"))
    stripped = running.write(strip_game(sources, for_bytecode).files, tmp_path / "stripped")
    assert expected
    assert running.on_cpython(stripped) == expected
    assert running.on_micropython(stripped) == expected


def test_hints_constants_and_the_modules_that_held_them_vanish():
    main = """\
        '''A docstring.'''
        from core.tables import Base, COUNT

        def area(height: int, owner: Base) -> int:  # A comment.
            result: int = height * (COUNT + 1)
            return result
    """
    stripped = strip(LIBRARY | {"core/late.py": "", "main.py": dedent(main)})
    assert stripped["main.py"] == "\n\n\ndef area(a,c):\n b=a*4\n return b\n"
    assert set(stripped) == {"main.py"}


def test_unreached_code_goes_and_unrelated_names_share_letters():
    game = """\
        class Deck:
            def deal(self): return helper()
            def burn(self): return spare()
        class Hand:
            def fan(self): return 2
        def helper(): return 1
        def spare(): return 0
        print(Deck().deal(), Hand().fan())
    """
    tree = ast.parse(strip({"core/game.py": dedent(game)})["core/game.py"])
    deck, hand, helper, _ = tree.body
    assert [method.name for method in deck.body + hand.body] == ["a", "a"]
    assert len(helper.name) == 1


def test_a_board_need_not_search_for_the_names_that_bytecode_is_given():
    source = "".join(f"def f{n}(value): return value\nf{n}(1)\n" for n in range(20))
    files = strip_game({"core/game.py": source}, for_bytecode=True).files
    files["every.py"] = "".join(f"{name}()\n" for name in alphabet.NUMBERED)
    compiled = bytecode.compiled(files, "circuitpython")
    searched = {name for content in compiled.values() for name in bytecode.names(content)}
    assert searched == {"core.game", "every"}


def test_firmware_keeps_the_names_that_it_uses_on_the_runtimes_objects():
    source = "class Pin:\n def toggle(self): self.pin.toggle()\nPin().toggle()\n"
    assert strip({"firmware/pin.py": source})["firmware/pin.py"].count("toggle") == 3


def test_an_installed_bundle_keeps_what_scripts_and_probes_call():
    def defined(source):
        nodes = ast.walk(ast.parse(source))
        return {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}

    sources, kept = contents.sources("circuitpython"), set()
    for path, stripped in contents.stripped("circuitpython").items():
        if path in ("core/save/store.py", "core/stage.py", "firmware/loop.py", "firmware/main.py"):
            assert defined(sources[path]) & interface.fixed_names() <= defined(stripped), path
            kept |= defined(stripped)
    assert {"Save", "compact", "Stage", "power_on", "open_hardware", "main"} <= kept


def test_long_text_and_tables_stay_as_globals():
    source = f"LONG: Final = '{'x' * 40}'\nROW: Final = b'ab'\nprint(LONG, LONG, ROW, ROW)\n"
    expected = f"a='{'x' * 40}'\nb=b'ab'\nprint(a,a,b,b)\n"
    assert strip({"main.py": source}) == {"main.py": expected}


def test_an_import_made_for_its_effect_stays():
    stripped = strip({"main.py": "import early\n", "early.py": ""})
    assert stripped == {"main.py": "import early\n", "early.py": ""}


def test_a_traceback_has_the_lines_of_the_source():
    source = dedent('''\
        """A docstring

        of three lines."""
        def inner(
            value: int,
        ) -> int:
            if value:
                return value
            else:
                # A comment.
                return 1 // value

        print(
            "first",
            inner(0),
        )
    ''')

    def lines(text):
        with pytest.raises(ZeroDivisionError) as caught:
            exec(text, {})
        return [frame.lineno for frame in traceback.extract_tb(caught.tb)[1:]]

    assert lines(strip({"main.py": source})["main.py"]) == lines(source) == [15, 11]


@pytest.mark.parametrize("runtime", contents.RUNTIMES)
def test_every_simple_statement_of_the_game_keeps_its_line(runtime):
    def lines(tree):
        kinds = ast.Return | ast.Assign | ast.AugAssign | ast.Expr | ast.Raise | ast.If | ast.For
        return sorted((n.lineno, type(n).__name__) for n in ast.walk(tree) if isinstance(n, kinds))

    for path, source in contents.sources(runtime).items():
        tree = Module(path, source, set()).tree
        assert lines(ast.parse(statements.write(tree))) == lines(tree), path


@pytest.mark.parametrize(
    "line", ["def broken(:", "match a:\n case 1: b()", "a = {**b}", "def f(a, /): b()", "a = f(b"]
)
def test_source_that_a_board_cannot_compile_is_named_with_its_line(line):
    with pytest.raises(UserError, match=r"bad\.py, line 2: "):
        strip({"bad.py": f"\n{line}\n"})


def test_a_parameter_passed_by_keyword_never_hides_a_shortened_global(tmp_path):
    sources = {
        "core/notes.py": "def note(n): return n\ndef tell(a=0, b=0): return note(a + b)",
        "main.py": "from core import notes\nprint(notes.tell(a=1, b=2), notes.note(4))",
    }
    assert running.on_cpython(running.write(strip(sources), tmp_path)) == "3 4\n"
