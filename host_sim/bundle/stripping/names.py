"""Shortens every name that nothing outside the program can see.

A board keeps each name that it has ever read, even after the module is unloaded, so the same few
letters in every module save heap as well as load time.
"""

import ast

from host_sim.bundle.stripping import interface, members
from host_sim.bundle.stripping.alphabet import Alphabet
from host_sim.bundle.stripping.program import Module, Program
from host_sim.bundle.stripping.scopes import Scope, Variable

ALIAS_COST = len(" as x")


def shorten(program: Program, alphabet: Alphabet) -> None:
    """Rename members and exports across the program, then each module's own variables."""
    renamed = members.choose(program, alphabet)
    exports = program.exports()
    keywords = _keywords(program)
    for module in program:
        chosen: dict[Variable, str] = {}
        for variable in module.variables:
            exported = variable.scope is module.scope and variable.name in exports[module]
            if exported or isinstance(variable.scope.node, ast.ClassDef):
                chosen[variable] = renamed.get(variable.name, variable.name)
            elif not _may_rename(variable, keywords):
                chosen[variable] = variable.name
        imported_as = {
            alias: renamed.get(alias.name, alias.name)
            for alias in module.imported
            if isinstance(alias, ast.alias) and program.is_member(module, alias)
        }
        for scope in module.scope.walk():
            _choose(scope, chosen, imported_as, alphabet)
        # Found before any is changed, since each is judged by the names in front of its dot.
        attributes = [
            node
            for node in module.nodes
            if isinstance(node, ast.Attribute) and program.is_member(module, node)
        ]
        for node in attributes:
            node.attr = renamed.get(node.attr, node.attr)
        _apply(module, chosen, imported_as)


def _keywords(program: Program) -> set[object]:
    """The names by which some call may pass an argument."""
    found: set[object] = set()
    for node in (node for module in program for node in module.nodes):
        if isinstance(node, ast.keyword):
            found.add(node.arg)
        elif isinstance(node, ast.Dict):  # Its keys may end up in `f(**options)`.
            found.update(key.value for key in node.keys if isinstance(key, ast.Constant))
    return found


def _may_rename(variable: Variable, keywords: set[object]) -> bool:
    node = variable.scope.node
    for binding in variable.bindings:
        match binding:
            case ast.alias(name, None) if "." in name:
                return False
            case ast.ClassDef() if interface.is_exception(binding):
                return False
            case ast.arg(name) if isinstance(node, ast.FunctionDef | ast.Lambda):
                return name not in keywords and binding not in node.args.kwonlyargs
    return bool(variable.bindings)


def _choose(
    scope: Scope, chosen: dict[Variable, str], imported_as: dict[ast.alias, str], alphabet: Alphabet
) -> None:
    """Name this scope's variables, the most used first, without hiding any that it can see."""
    waiting = [variable for variable in scope.variables.values() if variable not in chosen]
    if not waiting:
        return
    in_sight = {inner.find(name) for inner in scope.walk() for name, _ in inner.mentions}
    taken = {chosen[variable] for variable in in_sight if variable in chosen}
    # An import goes without an alias where it can, unless one pays for itself.
    for variable in waiting:
        if isinstance(alias := variable.bindings[0], ast.alias):
            name = imported_as.get(alias, alias.name)
            cheap = (len(name) - 1) * len(variable.reads) <= ALIAS_COST
            if cheap and name not in taken and "." not in name:
                chosen[variable] = name
                taken.add(name)
    free = (name for name in alphabet if name not in taken)
    for variable in sorted(waiting, key=lambda variable: -len(variable.mentions)):
        if variable not in chosen:
            chosen[variable] = next(free)


def _apply(module: Module, chosen: dict[Variable, str], imported_as: dict[ast.alias, str]) -> None:
    for scope in module.scope.walk():
        for declaration in set(scope.declared.values()):
            declaration.names = [chosen[scope.find(name)] for name in declaration.names]
    for variable, name in chosen.items():
        for node in variable.mentions:
            match node:
                case ast.Name():
                    node.id = name
                case ast.arg():
                    node.arg = name
                case ast.alias() if node.asname or "." not in node.name:
                    node.name = imported_as.get(node, node.name)
                    node.asname = None if name == node.name else name
                case ast.FunctionDef() | ast.ClassDef() | ast.ExceptHandler():
                    node.name = name
