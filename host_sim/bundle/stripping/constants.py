"""Replaces `Final` names with their values, across modules, and works out constant expressions."""

import ast
import operator
from collections.abc import Callable
from typing import Any

from host_sim.bundle.stripping.program import Module, Program

# A longer string costs more at each use than its name does.
LONGEST_FOLDED_TEXT = 32
UNKNOWN: Any = object()

OPERATORS: dict[type[ast.AST], Callable[..., object]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.USub: operator.neg,
    ast.Invert: operator.invert,
    ast.Not: operator.not_,
}
PURE_BUILTINS: dict[str | None, Callable[..., object]] = {
    f"builtins.{function.__name__}": function for function in (abs, chr, len, max, min, ord, sum)
}


def fold(program: Program) -> None:
    """Fold every small constant into the places that read it."""
    values = _Values(program)
    for module in program:
        _Folder(module, values).visit(module.tree)
        module.analyse()


def _is_small(value: object) -> bool:
    if isinstance(value, str):
        return len(value) <= LONGEST_FOLDED_TEXT
    return isinstance(value, int)


class _Values:
    """Evaluates expressions of constants, without running any of the program."""

    def __init__(self, program: Program) -> None:
        self._definitions: dict[str | None, tuple[Module, ast.expr]] = {}
        self._reexports: dict[str | None, str | None] = {}
        for module in program:
            for node in module.tree.body:
                match node:
                    case ast.Assign([ast.Name(name)], value) if name in module.finals:
                        self._definitions[f"{module.name}.{name}"] = module, value
            for variable in module.scope.variables.values():
                if len(bindings := variable.bindings) == 1 and bindings[0] in module.imported:
                    self._reexports[f"{module.name}.{variable.name}"] = module.imported[bindings[0]]
        # All are evaluated now, since folding rewrites the definitions.
        self._known: dict[str | None, Any] = {}
        for defined in self._definitions:
            self.of_name(defined)

    def of_name(self, name: str | None) -> Any:
        if name not in self._known:
            self._known[name] = UNKNOWN
            if name in self._definitions:
                self._known[name] = self.of(*self._definitions[name])
            elif name in self._reexports:
                self._known[name] = self.of_name(self._reexports[name])
        return self._known[name]

    def of(self, module: Module, node: ast.expr) -> Any:
        def apply(function: Callable[..., object] | None, *operands: ast.expr) -> Any:
            if function is None:
                return UNKNOWN
            arguments = [self.of(module, operand) for operand in operands]
            if any(argument is UNKNOWN for argument in arguments):
                return UNKNOWN
            try:
                return function(*arguments)
            except (ArithmeticError, LookupError, TypeError, ValueError):
                return UNKNOWN  # Left to fail on the board, as it does in the source.

        match node:
            case ast.Constant(int() | str() | bytes() | None as value):
                return value
            case ast.Name(ctx=ast.Load()) | ast.Attribute(ctx=ast.Load()):
                return self.of_name(module.dotted_name(node))
            case ast.Tuple(items, ast.Load()):
                return apply(lambda *values: values, *items)
            case ast.UnaryOp(sign, operand):
                return apply(OPERATORS.get(type(sign)), operand)
            case ast.BinOp(left, sign, right):
                return apply(OPERATORS.get(type(sign)), left, right)
            case ast.Subscript(sequence, index, ast.Load()):
                return apply(operator.getitem, sequence, index)
            case ast.Call(function, [ast.Tuple() as items], []) if (
                module.dotted_name(function) == "builtins.bytes"
            ):
                return apply(bytes, items)
            case ast.Call(function, arguments, []):
                return apply(PURE_BUILTINS.get(module.dotted_name(function)), *arguments)
        return UNKNOWN


class _Folder(ast.NodeTransformer):
    def __init__(self, module: Module, values: _Values) -> None:
        self._module = module
        self._values = values

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.expr):
            value = self._values.of(self._module, node)
            spelled_out_bytes = isinstance(node, ast.Call) and isinstance(value, bytes)
            if _is_small(value) or spelled_out_bytes:
                return ast.copy_location(ast.Constant(value), node)
        return self.generic_visit(node)
