"""Drops the imports, constants, functions and modules that no board code uses."""

import ast

from host_sim.bundle.stripping import scopes
from host_sim.bundle.stripping.program import Module, Program

PLAIN_DECORATORS = {"builtins.classmethod", "builtins.property", "builtins.staticmethod"}


def drop(program: Program) -> None:
    """Repeat until nothing is left to drop, since one unused thing can hide another."""
    while True:
        shared, attributes = program.shared_names(), program.attribute_names()
        reachable = attributes | program.fixed_names()
        droppers = [_Dropper(module, shared, attributes, reachable) for module in program]
        if not sum(dropper.run() for dropper in droppers):
            break
    # A folder is a package on the boards even without an `__init__.py`.
    imported = shared | {
        alias.name for module in program for alias in module.imported if type(alias) is ast.alias
    }
    for module in list(program):
        is_package = any(name.startswith(f"{module.name}.") for name in program.modules)
        if not module.tree.body and (is_package or module.name not in imported):
            del program.modules[module.name]


class _Dropper(ast.NodeTransformer):
    """`attributes` are read from what could be this module; `reachable` adds the fixed names."""

    def __init__(
        self, module: Module, shared: set[str], attributes: set[str], reachable: set[str]
    ) -> None:
        self._module = module
        self._attributes = attributes
        self._reachable = reachable
        self._changed = False
        self._unread = {
            node: variable
            for variable in module.variables
            if not variable.reads and f"{module.name}.{variable.name}" not in shared
            for node in variable.mentions
        }

    def run(self) -> bool:
        """Return whether anything was dropped."""
        self.visit(self._module.tree)
        if self._changed:
            self._module.analyse()
        return self._changed

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> ast.AST | None:
        # An import that the source never reads either is there for its effect, so it stays.
        needed = [
            alias
            for alias in node.names
            if alias not in self._unread
            or isinstance(self._unread[alias].scope.node, ast.ClassDef)
            or scopes.bound_name(alias) not in self._module.names_in_source
        ]
        self._changed |= needed != node.names
        node.names = needed
        return node if needed else None

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return self.visit_Import(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        match node:
            case ast.Assign([ast.Name(name) as target], value) if (
                target in self._unread
                and name in self._module.finals
                and name not in self._attributes
                and all(isinstance(n, ast.Constant | ast.Tuple | ast.Load) for n in ast.walk(value))
            ):
                self._changed = True
                return None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.ClassDef) -> ast.AST | None:
        # Python itself calls special methods, and a decorator may keep what it is given.
        called_unseen = node.name.startswith("__") or any(
            self._module.dotted_name(decorator) not in PLAIN_DECORATORS
            for decorator in node.decorator_list
        )
        if node not in self._unread or node.name in self._reachable or called_unseen:
            return self.generic_visit(node)
        self._changed = True
        return None

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST | None:
        return self.visit_FunctionDef(node)

    def visit_Try(self, node: ast.Try) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        if node.body or (node.orelse and node.finalbody):
            return node
        self._changed = True
        return node.orelse or node.finalbody

    def generic_visit(self, node: ast.AST) -> ast.AST:
        return node if isinstance(node, ast.expr) else super().generic_visit(node)
