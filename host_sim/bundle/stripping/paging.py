"""Makes the game's modules reach each other through the shelf of core/modules.py.

A paged module ships under a name of two letters, since a board never frees a name or a path.
"""

import ast
import keyword
from collections.abc import Iterator
from itertools import product
from string import ascii_lowercase

from core.modules import NAME_SIZE
from host_sim.bundle.stripping import interface, reloading
from host_sim.bundle.stripping.program import Module, Program
from host_sim.bundle.stripping.scopes import Variable

PAGER = "core.modules"
SHELF = "_"  # which has a number in bytecode, and is no shortened name
_BUILT_IN_MODULES = {"gc", "io", "js", "os", "re"}
SCENES = "core.scenes"
SCENE = "SCENE"


def choose_names(program: Program) -> dict[str, str]:
    """Map each module that is to be paged to its short name. FAT cannot tell capitals apart."""
    if PAGER not in program.modules:
        return {}
    resident = interface.RESIDENT
    paged = [name for name in program.modules if name.startswith("core.") and name not in resident]
    spellings = map("".join, product(ascii_lowercase, repeat=NAME_SIZE))
    free = [s for s in spellings if not keyword.iskeyword(s) and s not in _BUILT_IN_MODULES]
    return dict(zip(paged, free[: len(paged)], strict=True))


def name_scenes(program: Program, short: dict[str, str]) -> None:
    """Put its module's short name for each `scenes.X`. That module then calls the class SCENE."""
    index = program.modules.get(SCENES)
    if not index:
        return
    homes: dict[str, str] = {}
    for name, variable in index.scope.variables.items():
        home, _, own_name = index.imported[variable.bindings[0]].rpartition(".")
        if short[home] in homes.values():
            raise index.fault(variable.bindings[0], f"{home} has two scenes to open: split it")
        homes[name] = short[home]
        program.modules[home].append(f"{SCENE} = {own_name}")
    index.tree.body.clear()
    for module in program:
        _SceneNamer(module, homes).visit(module.tree)
        module.analyse()


class _SceneNamer(ast.NodeTransformer):
    def __init__(self, module: Module, homes: dict[str, str]) -> None:
        self._module = module
        self._homes = homes

    def visit(self, node: ast.AST) -> ast.AST:
        match node:
            case ast.Call(func=used) | ast.Attribute(value=used) | ast.ClassDef(bases=[used]) if (
                self._is_scene(used)
            ):
                raise self._module.fault(node, f"only the stage can use {ast.unparse(used)}")
            case ast.Attribute(attr=name) if self._is_scene(node):
                if name not in self._homes:
                    raise self._module.fault(node, f"{SCENES} has no {name}")
                return ast.copy_location(ast.Constant(self._homes[name]), node)
            case ast.ImportFrom(source, [first, *_]) if source == SCENES:
                if first.name in self._homes:
                    raise self._module.fault(node, f"write scenes.{first.name} where it is used")
        return self.generic_visit(node)

    def _is_scene(self, node: ast.AST) -> bool:
        return isinstance(node, ast.Attribute) and self._module.dotted_name(node.value) == SCENES


class Linker:
    """Made before names are shortened, and run after."""

    def __init__(self, program: Program, short: dict[str, str]) -> None:
        self._program = program
        self.short = {name: short[name] for name in short if name in program.modules}
        for name in self.short.keys() - interface.STATEFUL:
            reloading.check(program.modules[name], self.short)
        self._with_classes = {
            name
            for name in self.short
            if any(isinstance(node, ast.ClassDef) for node in program.modules[name].nodes)
        }
        self._built_on = {module.name: self._used_on_import(module) for module in program}
        scenes = {name for name in self.short if SCENE in program.modules[name].scope.variables}
        self._uses = {
            name: "".join(self.short[used] for used in self._imports(name) if used not in scenes)
            for name in scenes
        }
        shared = program.shared_names()
        # What other code reads from a module must be in it, even if it was only imported there.
        self._passed_on = {
            variable
            for module in program
            for name, variable in module.scope.variables.items()
            if f"{module.name}.{name}" in shared
        }

    def run(self) -> None:
        for module in self._program:
            if module.name == PAGER:
                for node in module.nodes:
                    if isinstance(node, ast.Constant) and node.value in self.short:
                        node.value = self.short[node.value]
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
                beneath = self._beneath(module.name)
                uses = f",{uses!r}" if (uses := self._uses.get(module.name)) else ""
                module.append(f"{SHELF}(__name__,{self._stay(module.name, beneath)!r}{uses})")
                # One at a time, deepest first: MicroPython's stack holds only three nested imports.
                loads = ";".join(f"{SHELF}.{name}" for name in reversed(beneath))
                module.tree.body[:0] = ast.parse(loads).body if len(beneath) > 1 else []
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
        return self._with_classes & {self._home(module.dotted_name(name)) for name in names} - {
            module.name
        }

    def _imports(self, name: str) -> list[str]:
        homes = map(self._home, self._program.modules[name].imported.values())
        return [home for home in dict.fromkeys(homes) if home]

    def _beneath(self, name: str) -> list[str]:
        """The modules with classes that one is built on, each after all that are built on it."""

        def beneath(one: str) -> list[str]:
            return [n for near in sorted(self._built_on[one]) for n in (near, *beneath(near))]

        return [self.short[need] for need in reversed(dict.fromkeys(reversed(beneath(name))))]

    def _stay(self, name: str, beneath: list[str]) -> tuple[str, ...] | bool:
        """What a module tells the shelf as it arrives."""
        if name in interface.STATEFUL:
            return True
        return tuple(beneath) if name in self._with_classes else False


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


def _run_on_import(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    is_function = isinstance(node, ast.FunctionDef | ast.Lambda)
    for child in ast.iter_child_nodes(node):
        if not is_function or isinstance(child, ast.arguments):
            yield from _run_on_import(child)
