"""Moves the games' modules to the top of the bundle, under the short names of core/modules.py."""

import ast

from core import modules

SWITCH = ("core/modules.py", "BUNDLED")


def shipped_name(name: str) -> str:
    """A module's name in the bundle: `core.scenes.dive.board` is `ds_board`."""
    package, _, child = name.rpartition(".")
    return modules.PREFIXES[package] + child if package in modules.PREFIXES else name


def shipped_path(path: str) -> str:
    """A source file's path in the bundle."""
    return shipped_name(path.removesuffix(".py").replace("/", ".")).replace(".", "/") + ".py"


def redirect_imports(path: str, module: ast.Module) -> None:
    """Make the module's imports, and those that `modules.load` makes, use the shipped names."""
    _Redirector(path).visit(module)


class _Redirector(ast.NodeTransformer):
    def __init__(self, path: str) -> None:
        self._path = path

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        match node.targets:
            case [ast.Name(name)] if (self._path, name) == SWITCH:
                node.value = ast.Constant(True)
        return node

    def visit_Import(self, node: ast.Import) -> ast.AST:
        for alias in node.names:
            if shipped_name(alias.name) != alias.name:
                place = (self._path, node.lineno, 0, "")
                raise SyntaxError(f"import {alias.name} with `from`, since it moves", place)
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        if node.module not in modules.PREFIXES:
            node.module = node.module and shipped_name(node.module)
            return node
        aliases = [
            ast.alias(shipped_name(f"{node.module}.{alias.name}"), alias.asname or alias.name)
            for alias in node.names
        ]
        return ast.copy_location(ast.Import(aliases), node)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        return node if isinstance(node, ast.expr) else super().generic_visit(node)
