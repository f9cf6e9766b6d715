"""Removes what only readers and type checkers need."""

import ast

# The boards ignore both.
DESKTOP_ONLY = {"__all__", "__slots__"}


def final_names(module: ast.Module) -> set[str]:
    """The names that the module's top level declares `Final`."""
    names = set()
    for node in module.body:
        match node:
            case ast.AnnAssign(
                target=ast.Name(name),
                annotation=ast.Name("Final") | ast.Subscript(ast.Name("Final")),
            ):
                names.add(name)
    return names


def remove(module: ast.Module) -> None:
    """Drop docstrings, annotations, `__future__` imports and `TYPE_CHECKING` blocks."""
    _Remover().visit(module)


class _Remover(ast.NodeTransformer):
    """May leave a block empty, which the writer fills with `pass`."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_Pass(self, node: ast.Pass) -> None:
        return None

    def visit_Return(self, node: ast.Return) -> ast.AST:
        if isinstance(node.value, ast.Constant) and node.value.value is None:
            node.value = None
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module == "__future__" else node

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        match node.test:
            case ast.Name("TYPE_CHECKING"):
                return node.orelse
            case ast.UnaryOp(ast.Not(), ast.Name("TYPE_CHECKING")):
                return node.body
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value is None:
            return None
        return self.visit_Assign(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        target = node.targets[0]
        return None if isinstance(target, ast.Name) and target.id in DESKTOP_ONLY else node
