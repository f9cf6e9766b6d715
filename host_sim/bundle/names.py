"""Shortens the names that nothing outside their own code can see.

A board keeps every name that it has ever read, even after the module is unloaded, so short
names that repeat from one function to the next save heap as well as load time.
"""

import ast
import keyword
import zlib
from collections.abc import Iterator
from itertools import chain, count, product
from string import ascii_letters, ascii_lowercase, ascii_uppercase, digits

from host_sim.bundle.program import Module, Program
from host_sim.bundle.scopes import Scope, Variable

MEMBER_NAMES = ["".join(pair) for pair in product(ascii_uppercase, ascii_letters + digits)]
ALIAS_COST = len(" as X")


def shorten(program: Program) -> None:
    """Rename locals, positional parameters, private names, tables and often-used imports."""
    usage = _Usage(program)
    members = _member_names(program, usage)
    for module in program:
        for node in module.nodes:
            if isinstance(node, ast.Attribute):
                node.attr = members.get(node.attr, node.attr)
        chosen: dict[Variable, str] = {}
        for variable in module.variables:
            if isinstance(variable.scope.node, ast.ClassDef):
                chosen[variable] = members.get(variable.name, variable.name)
            elif not usage.may_rename(module, variable):
                chosen[variable] = variable.name
        for scope in module.scope.walk():
            _choose(scope, chosen)
        _apply(module, chosen)


class _Usage:
    """The ways in which the program reaches names from a distance."""

    def __init__(self, program: Program) -> None:
        nodes = [node for module in program for node in module.nodes]
        self.modules = program.modules
        self.shared = program.shared_names()
        self.attributes = program.attribute_names()
        self.texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
        self.keywords = {node.arg for node in nodes if isinstance(node, ast.keyword)}
        for node in nodes:
            if isinstance(node, ast.Dict):  # Its keys may end up in `f(**options)`.
                self.keywords.update(
                    str(key.value) for key in node.keys if isinstance(key, ast.Constant)
                )

    def may_rename(self, module: Module, variable: Variable) -> bool:
        name, bindings, node = variable.name, variable.bindings, variable.scope.node
        imports = [binding for binding in bindings if isinstance(binding, ast.alias)]
        if not bindings or any("." in alias.name and not alias.asname for alias in imports):
            return False
        if (len(name) - 1) * len(variable.reads) <= ALIAS_COST * len(imports) and imports:
            return False
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            is_parameter = any(isinstance(binding, ast.arg) for binding in bindings)
            keyword_only = any(binding in node.args.kwonlyargs for binding in bindings)
            return not (keyword_only or (is_parameter and name in self.keywords))
        if not isinstance(node, ast.Module):
            return True
        if f"{module.name}.{name}" in self.shared:
            return False
        if all(module.imported.get(binding) in self.modules for binding in bindings):
            return True
        # Code that loads a module by name can reach it as `module.name` or through `getattr`.
        hidden = name not in self.attributes and name not in self.texts
        is_class = any(isinstance(binding, ast.ClassDef) for binding in bindings)
        internal = _is_private(name) or name in module.finals or imports == bindings
        return hidden and internal and not is_class


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.startswith("__")


def _member_names(program: Program, usage: _Usage) -> dict[str, str]:
    """Short names for private attributes and methods, alike in every module for inheritance.

    Each comes from a hash, so that an edit to one module rarely changes another's bundled file.
    """
    defined, taken = set(), set(usage.attributes)
    for module in program:
        taken |= {variable.name for variable in module.variables}
        defined |= {v.name for v in module.variables if isinstance(v.scope.node, ast.ClassDef)}
        for node in module.nodes:
            match node:
                case ast.Attribute(ast.Name("self"), name, ast.Store()):
                    defined.add(name)
    # `module._name` looks just like a member, and keeps its name.
    defined -= {name.rpartition(".")[2] for name in usage.shared}
    members = {}
    for name in sorted(filter(_is_private, defined - usage.texts)):
        start = zlib.crc32(name.encode()) % len(MEMBER_NAMES)
        candidates = chain(MEMBER_NAMES[start:], MEMBER_NAMES[:start], [name])
        members[name] = next(short for short in candidates if short not in taken or short == name)
        taken.add(members[name])
    return members


def _choose(scope: Scope, chosen: dict[Variable, str]) -> None:
    """Name this scope's variables, the most used first, without hiding any that it can see."""
    waiting = [variable for variable in scope.variables.values() if variable not in chosen]
    if not waiting:
        return
    in_sight = {inner.find(name) for inner in scope.walk() for name, _ in inner.mentions}
    taken = {chosen[variable] for variable in in_sight if variable in chosen}
    letters = ascii_lowercase + ascii_uppercase if scope.parent else ascii_uppercase
    free = (name for name in _short_names(letters) if name not in taken)
    for variable in sorted(waiting, key=lambda variable: -len(variable.mentions)):
        chosen[variable] = next(free)


def _short_names(letters: str) -> Iterator[str]:
    names = ("".join(name) for size in count(1) for name in product(letters, repeat=size))
    return (name for name in names if not keyword.iskeyword(name))


def _apply(module: Module, chosen: dict[Variable, str]) -> None:
    for scope in module.scope.walk():
        for declaration in set(scope.declared.values()):
            declaration.names = [chosen[scope.find(name)] for name in declaration.names]
    for variable, name in chosen.items():
        if name == variable.name:
            continue
        for node in variable.mentions:
            match node:
                case ast.Name():
                    node.id = name
                case ast.arg():
                    node.arg = name
                case ast.alias():
                    node.asname = name
                case ast.FunctionDef() | ast.ClassDef() | ast.ExceptHandler():
                    node.name = name
