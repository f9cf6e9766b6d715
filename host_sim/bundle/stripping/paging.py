"""Makes the game's modules reach each other through the shelf of core/modules.py.

A paged module ships under a name of two letters, since a board never frees a name or a path.
"""

import ast
import keyword
import re
from collections.abc import Iterator
from itertools import product
from string import ascii_lowercase

from core.modules import NAME_SIZE
from host_sim.bundle.stripping import interface
from host_sim.bundle.stripping.program import Module, Program
from host_sim.bundle.stripping.scopes import Variable

PAGER = "core.modules"
SHELF = "_S"  # no shortened name has an underscore
_BUILT_IN_MODULES = {"gc", "io", "os", "re"}
_LOOKS_LIKE_A_MODULE = re.compile(r"core\.[\w.]*")
_MUTABLE = {"builtins.bytearray", "builtins.dict", "builtins.list", "builtins.set"}


def choose_names(program: Program) -> dict[str, str]:
    """Map each module that is to be paged to its short name. FAT cannot tell capitals apart."""
    if PAGER not in program.modules:
        return {}
    resident = interface.RESIDENT
    paged = [name for name in program.modules if name.startswith("core.") and name not in resident]
    spellings = map("".join, product(ascii_lowercase, repeat=NAME_SIZE))
    free = [s for s in spellings if not keyword.iskeyword(s) and s not in _BUILT_IN_MODULES]
    return dict(zip(paged, free[: len(paged)], strict=True))


def unknown_names(program: Program) -> Iterator[tuple[Module, ast.Constant]]:
    """The strings that start as a module's name does, and are not the whole of one."""
    for module in program:
        for node in _strings(module):
            if (
                _LOOKS_LIKE_A_MODULE.fullmatch(str(node.value))
                and node.value not in program.modules
            ):
                yield module, node


class Linker:
    """Made before names are shortened, and run after."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self.short = choose_names(program)
        stateful = {module.name for module in program if _has_state(module)}
        self._held = (stateful | interface.HELD) & {*self.short}
        self._built_on = {module.name: self._used_on_import(module) for module in program}
        named = {node.value for module in program for node in _strings(module)}
        shared, exports = program.shared_names(), program.exports()
        # What other code reads from a module must be in it, even if it was only imported there.
        self._passed_on = {
            variable
            for module in program
            for name, variable in module.scope.variables.items()
            if f"{module.name}.{name}" in shared
            or (module.name in named and name in exports[module])
        }

    def run(self) -> None:
        for module in self._program:
            for node in _strings(module):
                node.value = self.short.get(str(node.value), node.value)
            paged = {
                alias: self._reach(module, alias)
                for alias in module.imported
                if isinstance(alias, ast.alias) and self._home(module.imported[alias])
            }
            reads = {
                read: paged[variable.bindings[0]]  # type: ignore[index]
                for variable in module.variables
                if self._is_plain_import(module, variable)
                for read in variable.reads
            }
            bound = {a for a in paged if not self._is_plain_import(module, module.variable_of[a])}
            _Rewriter(paged, bound, reads).visit(module.tree)
            if module.name in self.short:
                last = max(getattr(node, "end_lineno", 0) or 0 for node in module.nodes)
                arrival = f"{SHELF}(__name__, {self._needs(module.name)!r})"
                module.tree.body += ast.increment_lineno(ast.parse(arrival), last).body
            if paged or module.name in self.short:
                module.tree.body[:0] = ast.parse(f"from {PAGER} import shelf as {SHELF}").body

    def _home(self, dotted: str | None) -> str | None:
        """The paged module that a name is, or is found in."""
        candidates = (dotted, (dotted or "").rpartition(".")[0])
        return next((name for name in candidates if name in self.short), None)

    def _reach(self, module: Module, alias: ast.alias) -> str:
        dotted = module.imported[alias]
        home = self._home(dotted) or ""
        return f"{SHELF}.{self.short[home]}" + (f".{alias.name}" if dotted != home else "")

    def _is_plain_import(self, module: Module, variable: Variable) -> bool:
        origins = {module.imported.get(binding) for binding in variable.bindings}
        is_paged = len(origins) == 1 and self._home(origins.pop()) is not None
        return is_paged and variable not in self._passed_on

    def _used_on_import(self, module: Module) -> set[str]:
        names = (n for n in _run_on_import(module.tree) if isinstance(n, ast.Name))
        return self._held & {self._home(module.dotted_name(name)) for name in names} - {module.name}

    def _needs(self, name: str) -> str | None:
        """The held modules beneath a held one, each after all that are built on it."""
        if name not in self._held:
            return None

        def beneath(one: str) -> list[str]:
            return [n for near in sorted(self._built_on[one]) for n in (near, *beneath(near))]

        deepest_first = dict.fromkeys(reversed(beneath(name)))
        return "".join(self.short[need] for need in reversed(deepest_first))


class _Rewriter(ast.NodeTransformer):
    """Drops the `paged` imports, assigns those that are `bound`, and spells out the `reads`."""

    def __init__(
        self, paged: dict[ast.alias, str], bound: set[ast.alias], reads: dict[ast.Name, str]
    ) -> None:
        self._paged = paged
        self._bound = bound
        self._reads = reads

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.parse(self._reads[node], mode="eval").body if node in self._reads else node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        lines = [f"{a.asname or a.name} = {self._paged[a]}" for a in node.names if a in self._bound]
        assigned = ast.increment_lineno(ast.parse(";".join(lines)), node.lineno - 1).body
        node.names = [alias for alias in node.names if alias not in self._paged]
        return [node, *assigned] if node.names else assigned


def _strings(module: Module) -> list[ast.Constant]:
    return [n for n in module.nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)]


def _run_on_import(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    is_function = isinstance(node, ast.FunctionDef | ast.Lambda)
    for child in ast.iter_child_nodes(node):
        if not is_function or isinstance(child, ast.arguments):
            yield from _run_on_import(child)


def _has_state(module: Module) -> bool:
    """Whether a second copy could be told from the first: by a class, a variable or a buffer."""
    if any(isinstance(node, ast.ClassDef | ast.Global) for node in module.nodes):
        return True
    for statement in module.tree.body:
        match statement:
            case ast.Assign(value=ast.List() | ast.ListComp() | ast.Dict(keys=[])):
                return True
            case ast.Assign(value=ast.Call(maker)) if module.dotted_name(maker) in _MUTABLE:
                return True
    return False
