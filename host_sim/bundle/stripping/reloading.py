"""Refuses code that could tell its module had been let go and loaded again.

Nothing is guessed: whatever a module keeps must be of a kind that is known never to change.
"""

import ast
from collections.abc import Collection, Iterator

from host_sim.bundle.stripping import interface
from host_sim.bundle.stripping.program import Module

_STATE = "a board may load this module again at any time, so keep state in an object"
_IDENTITY = "a board may have two copies of a class, so only `isinstance(x, int)` can ask for one"
_ASK_FOR_A_CLASS = {"builtins.isinstance", "builtins.issubclass", "builtins.type"}
_PLAIN_DECORATORS = {"builtins.classmethod", "builtins.property", "builtins.staticmethod"}


def check(module: Module, paged: Collection[str]) -> None:
    """Raise UserError for the first state in a paged module, or test of a paged class."""
    for node in _kept(module.tree.body):
        if not (_is_constant(module, node) or _is_only_looked_up(module, node)):
            raise module.fault(node, _STATE)
    for node in module.nodes:
        match node:
            case ast.Global():
                raise module.fault(node, _STATE)
            case ast.Attribute(owner, _, ast.Store() | ast.Del()) if _is_shared(module, owner):
                raise module.fault(node, _STATE)
            case ast.Call(function, arguments) if module.dotted_name(function) in _ASK_FOR_A_CLASS:
                if module.dotted_name(arguments[-1]) != "builtins.int":
                    raise module.fault(node, _IDENTITY)
            case ast.Attribute(attr="__class__"):
                raise module.fault(node, _IDENTITY)
            case ast.ExceptHandler(ast.expr() as caught):
                for part in ast.walk(caught):
                    home, _, name = (module.dotted_name(part) or "").rpartition(".")
                    # A module's private exception is raised and caught by one copy of it.
                    if home in paged and not (home == module.name and name.startswith("_")):
                        raise module.fault(node, _IDENTITY)


def _kept(body: list[ast.stmt]) -> Iterator[ast.AST]:
    """Yield what runs as a module loads, but for imports and definitions."""
    for statement in body:
        match statement:
            case ast.Import() | ast.ImportFrom():
                pass
            case ast.Assign(value=value):
                yield value
            case ast.FunctionDef(args=arguments):
                yield from filter(None, (*arguments.defaults, *arguments.kw_defaults))
                yield from statement.decorator_list
            case ast.ClassDef():
                yield from statement.decorator_list
                yield from _kept(statement.body)
            case _:
                yield statement


def _is_constant(module: Module, node: ast.AST) -> bool:
    match node:
        case ast.Constant():
            return True
        case ast.Name() | ast.Attribute():  # what it names has been checked where it was made
            name = module.dotted_name(node)
            is_decorator = any(node in getattr(n, "decorator_list", ()) for n in module.nodes)
            return name in _PLAIN_DECORATORS if is_decorator else name is not None
        case ast.Tuple(parts):
            return all(_is_constant(module, part) for part in parts)
        case ast.BinOp(left, _, right):
            return _is_constant(module, left) and _is_constant(module, right)
        case ast.UnaryOp(_, operand):
            return _is_constant(module, operand)
        case ast.Call(maker, arguments, []):
            is_known = module.dotted_name(maker) in interface.MAKE_CONSTANTS
            return is_known and all(_is_constant(module, one) for one in arguments)
    return False


def _is_only_looked_up(module: Module, node: ast.AST) -> bool:
    """Whether this is a private dict of constants, which its module reads and never hands on."""
    if not (isinstance(node, ast.Dict) and all(_is_constant(module, v) for v in node.values)):
        return False
    lookups: set[ast.AST] = set()
    names = []
    for other in module.nodes:
        match other:
            case (
                ast.Subscript(table, _, ast.Load())
                | ast.Attribute(table, "get")
                | ast.Compare(_, [ast.In() | ast.NotIn()], [table])
            ):
                lookups.add(table)
            case ast.Assign([ast.Name() as name], value) if value is node:
                names += [name] if other in module.tree.body else []
    return any(
        name.id.startswith("_") and lookups.issuperset(module.variable_of[name].reads)
        for name in names
    )


def _is_shared(module: Module, owner: ast.expr) -> bool:
    """Whether an expression is a module, a class or a function."""
    return module.dotted_name(owner) is not None or ast.unparse(owner) == "cls"
