"""Drops the imports, constants and modules that stripping left with nothing to do."""

import ast

from host_sim.bundle import scopes
from host_sim.bundle.program import Module, Program


def drop(program: Program) -> None:
    """Repeat until nothing is left to drop, since one unused import can hide another."""
    while True:
        shared = program.shared_names()
        attributes = program.attribute_names()
        changed = [module for module in program if _drop_bindings(module, shared, attributes)]
        if not changed:
            break
        for module in changed:
            module.analyse()
    # A folder is a package on the boards even without an `__init__.py`.
    imported = shared | {
        alias.name for module in program for alias in module.imported if type(alias) is ast.alias
    }
    for module in list(program):
        is_package = any(name.startswith(f"{module.name}.") for name in program.modules)
        if not module.tree.body and (is_package or module.name not in imported):
            del program.modules[module.name]


def _drop_bindings(module: Module, shared: set[str], attributes: set[str]) -> bool:
    unread = {
        node
        for variable in module.variables
        if not variable.reads
        and not isinstance(variable.scope.node, ast.ClassDef)
        and f"{module.name}.{variable.name}" not in shared
        # A module that is loaded by name is read through an attribute that no import explains.
        and not (variable.name in module.finals and variable.name in attributes)
        for node in variable.mentions
    }
    dropper = _Dropper(module, unread)
    dropper.visit(module.tree)
    return dropper.changed


class _Dropper(ast.NodeTransformer):
    def __init__(self, module: Module, unread: set[ast.AST]) -> None:
        self._module = module
        self._unread = unread
        self.changed = False

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> ast.AST | None:
        # An import that the source never reads either is there for its effect, so it stays.
        needed = [
            alias
            for alias in node.names
            if alias not in self._unread
            or scopes.bound_name(alias) not in self._module.names_in_source
        ]
        self.changed |= needed != node.names
        node.names = needed
        return node if needed else None

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return self.visit_Import(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        match node:
            case ast.Assign([ast.Name(name) as target], value) if (
                target in self._unread
                and name in self._module.finals
                and all(isinstance(n, ast.Constant | ast.Tuple | ast.Load) for n in ast.walk(value))
            ):
                self.changed = True
                return None
        return node

    def visit_Try(self, node: ast.Try) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        if node.body or (node.orelse and node.finalbody):
            return node
        self.changed = True
        return node.orelse or node.finalbody

    def generic_visit(self, node: ast.AST) -> ast.AST:
        return node if isinstance(node, ast.expr) else super().generic_visit(node)
