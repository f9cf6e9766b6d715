"""Works out which variable each name in a module refers to, by Python's rules of scope."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


@dataclass(eq=False)
class Variable:
    """One name of one scope, with every node that binds it or reads it."""

    name: str
    scope: "Scope"
    mentions: list[ast.AST] = field(default_factory=list)

    @cached_property
    def reads(self) -> list[ast.Name]:
        return [
            node
            for node in self.mentions
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
        ]

    @cached_property
    def bindings(self) -> list[ast.AST]:
        reads = set(self.reads)
        return [node for node in self.mentions if node not in reads]


@dataclass(eq=False)
class Scope:
    """A module, class, function or comprehension. Builtins count as unbound module variables."""

    node: ast.AST
    parent: "Scope | None" = None
    children: "list[Scope]" = field(default_factory=list)
    variables: dict[str, Variable] = field(default_factory=dict)
    mentions: list[tuple[str, ast.AST]] = field(default_factory=list)
    declared: dict[str, ast.Global | ast.Nonlocal] = field(default_factory=dict)

    def walk(self) -> "Iterator[Scope]":
        """This scope and all inside it, outermost first."""
        yield self
        for child in self.children:
            yield from child.walk()

    def find(self, name: str) -> Variable:
        """The variable that `name` means here."""
        scope = self
        while outer := scope.parent:
            visible = scope is self or not isinstance(scope.node, ast.ClassDef)
            if visible and isinstance(scope.declared.get(name), ast.Global):
                while scope.parent:
                    scope = scope.parent
            elif visible and name in scope.variables and name not in scope.declared:
                break
            else:
                scope = outer
        return scope.variables.setdefault(name, Variable(name, scope))


def analyse(module: ast.Module) -> Scope:
    """The module's scope, with every mention of a name filed under its variable."""
    root = Scope(module)
    _Collector(root).visit(module)
    for scope in root.walk():
        for name, node in scope.mentions:
            scope.find(name).mentions.append(node)
    return root


def variables(root: Scope) -> list[Variable]:
    """Every variable of every scope."""
    return [variable for scope in root.walk() for variable in scope.variables.values()]


def bound_name(alias: ast.alias) -> str:
    """The variable that an import binds."""
    return alias.asname or alias.name.partition(".")[0]


class _Collector(ast.NodeVisitor):
    def __init__(self, scope: Scope) -> None:
        self.scope = scope

    def visit_Name(self, node: ast.Name) -> None:
        if not isinstance(node.ctx, ast.Load):
            self._bind(node.id, node)
            return
        # A class body reads the outer variable until it binds its own, as in `size = size`.
        scope = self.scope
        if isinstance(scope.node, ast.ClassDef) and node.id not in scope.variables and scope.parent:
            scope = scope.parent
        scope.mentions.append((node.id, node))

    def visit_Assign(self, node: ast.Assign) -> None:
        self._visit_all([node.value, *node.targets])

    def visit_alias(self, node: ast.alias) -> None:
        self._bind(bound_name(node), node)

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> None:
        if node.name:
            self._bind(node.name, node)
        self.generic_visit(node)

    def visit_Global(self, node: ast.Global | ast.Nonlocal) -> None:
        for name in node.names:
            self.scope.declared[name] = node
            self.scope.mentions.append((name, node))

    def visit_Nonlocal(self, node: ast.Nonlocal) -> None:
        self.visit_Global(node)

    def visit_NamedExpr(self, node: ast.NamedExpr) -> None:
        # Inside a comprehension, `:=` binds in the function around it.
        owner = self.scope
        while isinstance(owner.node, Comprehension) and owner.parent:
            owner = owner.parent
        owner.variables.setdefault(node.target.id, Variable(node.target.id, owner))
        self.scope.mentions.append((node.target.id, node.target))
        self.visit(node.value)

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        self._bind(node.name, node)
        self._visit_all([*node.decorator_list, *node.bases, *node.keywords])
        self._inside(node)._visit_all(node.body)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> None:
        self._bind(node.name, node)
        self._visit_all(node.decorator_list)
        self._function(node, node.body)

    def visit_Lambda(self, node: ast.Lambda) -> None:
        self._function(node, [node.body])

    def generic_visit(self, node: ast.AST) -> None:
        if not isinstance(node, Comprehension):
            super().generic_visit(node)
            return
        first, *rest = node.generators
        self.visit(first.iter)
        results = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        self._inside(node)._visit_all([first.target, *first.ifs, *rest, *results])

    def _function(self, node: ast.FunctionDef | ast.Lambda, body: Iterable[ast.AST]) -> None:
        self._visit_all([*node.args.defaults, *filter(None, node.args.kw_defaults)])
        inner = self._inside(node)
        for parameter in ast.iter_child_nodes(node.args):
            if isinstance(parameter, ast.arg):
                inner._bind(parameter.arg, parameter)
        inner._visit_all(body)

    def _inside(self, node: ast.AST) -> "_Collector":
        self.scope.children.append(Scope(node, self.scope))
        return _Collector(self.scope.children[-1])

    def _bind(self, name: str, node: ast.AST) -> None:
        if name not in self.scope.declared:
            self.scope.variables.setdefault(name, Variable(name, self.scope))
        self.scope.mentions.append((name, node))

    def _visit_all(self, nodes: Iterable[ast.AST]) -> None:
        for node in nodes:
            self.visit(node)
