"""Writes expressions with the fewest brackets and spaces.

`ast.unparse` will not do: it pads its output, and from CPython 3.12 it nests quotes in f-strings,
which the boards cannot read.
"""

import ast
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import IntEnum, auto

from host_sim.bundle.stripping import literals


class Rank(IntEnum):
    """How tightly an expression binds, loosest first."""

    WALRUS = auto()
    YIELD = auto()
    TUPLE = auto()
    TEST = auto()
    OR = auto()
    AND = auto()
    NOT = auto()
    COMPARE = auto()
    BIT_OR = auto()
    XOR = auto()
    BIT_AND = auto()
    SHIFT = auto()
    SUM = auto()
    PRODUCT = auto()
    SIGN = auto()
    POWER = auto()
    ATOM = auto()


OPERATORS: dict[type[ast.AST], tuple[str, Rank]] = {
    ast.Or: ("or", Rank.OR),
    ast.And: ("and", Rank.AND),
    ast.Not: ("not", Rank.NOT),
    ast.Eq: ("==", Rank.COMPARE),
    ast.NotEq: ("!=", Rank.COMPARE),
    ast.Lt: ("<", Rank.COMPARE),
    ast.LtE: ("<=", Rank.COMPARE),
    ast.Gt: (">", Rank.COMPARE),
    ast.GtE: (">=", Rank.COMPARE),
    ast.Is: ("is", Rank.COMPARE),
    ast.IsNot: ("is not", Rank.COMPARE),
    ast.In: ("in", Rank.COMPARE),
    ast.NotIn: ("not in", Rank.COMPARE),
    ast.BitOr: ("|", Rank.BIT_OR),
    ast.BitXor: ("^", Rank.XOR),
    ast.BitAnd: ("&", Rank.BIT_AND),
    ast.LShift: ("<<", Rank.SHIFT),
    ast.RShift: (">>", Rank.SHIFT),
    ast.Add: ("+", Rank.SUM),
    ast.Sub: ("-", Rank.SUM),
    ast.Mult: ("*", Rank.PRODUCT),
    ast.MatMult: ("@", Rank.PRODUCT),
    ast.Div: ("/", Rank.PRODUCT),
    ast.FloorDiv: ("//", Rank.PRODUCT),
    ast.Mod: ("%", Rank.PRODUCT),
    ast.UAdd: ("+", Rank.SIGN),
    ast.USub: ("-", Rank.SIGN),
    ast.Invert: ("~", Rank.SIGN),
    ast.Pow: ("**", Rank.POWER),
}
# The boards find the end of an f-string's field by scanning characters, so these mislead them.
TROUBLE_IN_FIELD = re.compile(r"""['"\\{}!:=#]""")


class UnsupportedSyntaxError(SyntaxError):
    """Source that the boards cannot compile."""

    def __init__(self, node: ast.AST) -> None:
        super().__init__(f"the boards cannot run {type(node).__name__} syntax")
        self.lineno = getattr(node, "lineno", None)


class ExpressionWriter:
    """Collects source text, and counts its lines."""

    def __init__(self, keep_lines: bool = True) -> None:
        self._parts = [""]
        self._depth = 0
        self._keep_lines = keep_lines
        self.line = 1

    def text(self) -> str:
        return "".join(self._parts)

    def put(self, *tokens: str) -> None:
        """Add tokens, with a space only where two would run together."""
        for token in filter(None, tokens):
            if _is_word(self._parts[-1][-1:]) and _is_word(token[0]):
                self._parts.append(" ")
            self._parts.append(token)

    def move_to(self, line: int) -> None:
        self.put("\n" * (line - self.line))
        self.line = max(self.line, line)

    @contextmanager
    def brackets(self, pair: str) -> Iterator[None]:
        self.put(pair[0])
        self._depth += 1
        yield
        self._depth -= 1
        self.put(pair[1])

    def commas(self, nodes: Iterable[ast.AST]) -> None:
        for position, node in enumerate(nodes):
            self.put("," if position else "")
            self.expression(node)

    def expression(self, node: ast.AST, lowest: int = Rank.TEST) -> None:
        """Write `node`, in brackets if it binds less tightly than `lowest`."""
        # Inside brackets a line break is free, so a call keeps its own line for tracebacks.
        if self._depth and self._keep_lines and isinstance(node, ast.Call):
            self.move_to(node.lineno)
        if _rank(node) < lowest:
            with self.brackets("()"):
                self._bare(node)
        else:
            self._bare(node)

    def parameters(self, node: ast.arguments) -> None:
        if node.posonlyargs:
            raise UnsupportedSyntaxError(node.posonlyargs[0])
        defaults = [None] * (len(node.args) - len(node.defaults)) + node.defaults
        entries = [(arg.arg, value) for arg, value in zip(node.args, defaults, strict=True)]
        if node.vararg or node.kwonlyargs:
            entries.append(("*" + (node.vararg.arg if node.vararg else ""), None))
        entries += zip((arg.arg for arg in node.kwonlyargs), node.kw_defaults, strict=True)
        if node.kwarg:
            entries.append(("**" + node.kwarg.arg, None))
        for position, (name, default) in enumerate(entries):
            self.put("," if position else "", name)
            if default:
                self.put("=")
                self.expression(default)

    def _bare(self, node: ast.AST) -> None:
        rank = _rank(node)
        match node:
            case ast.Name(name):
                self.put(name)
            case ast.Constant(value):
                self.put(literals.spell(value))
            case ast.JoinedStr():
                self._formatted(node)
            case ast.Attribute(owner, name):
                is_number = isinstance(owner, ast.Constant) and isinstance(owner.value, int | float)
                self.expression(owner, Rank.ATOM + is_number)
                self.put(".", name)
            case ast.Subscript(owner, index):
                self.expression(owner, Rank.ATOM)
                with self.brackets("[]"):
                    self.expression(index, Rank.TUPLE)
            case ast.Slice(lower, upper, step):
                for separator, bound in (("", lower), (":", upper), (":" if step else "", step)):
                    self.put(separator)
                    if bound:
                        self.expression(bound)
            case ast.Call(function, [ast.GeneratorExp() as generator], []):
                self.expression(function, Rank.ATOM)
                self._bare(generator)
            case ast.Call(function, arguments, keywords):
                self.expression(function, Rank.ATOM)
                with self.brackets("()"):
                    self.commas([*arguments, *keywords])
            case ast.keyword(name, argument):
                self.put(f"{name}=" if name else "**")
                self.expression(argument)
            case ast.Starred(sequence):
                self.put("*")
                self.expression(sequence, Rank.BIT_OR)
            case ast.UnaryOp(sign, operand):
                self.put(OPERATORS[type(sign)][0])
                self.expression(operand, rank)
            case ast.BinOp(left, sign, right):
                from_the_right = isinstance(sign, ast.Pow)
                self.expression(left, rank + from_the_right)
                self.put(OPERATORS[type(sign)][0])
                self.expression(right, rank + (not from_the_right))
            case ast.BoolOp(sign, [first, *others]):
                self._chain(first, [sign] * len(others), others, rank + 1)
            case ast.Compare(first, signs, others):
                self._chain(first, signs, others, rank + 1)
            case ast.IfExp(test, chosen, otherwise):
                self.expression(chosen, Rank.OR)
                self.put("if")
                self.expression(test, Rank.OR)
                self.put("else")
                self.expression(otherwise)
            case ast.Lambda(parameters, result):
                self.put("lambda")
                self.parameters(parameters)
                self.put(":")
                self.expression(result)
            case ast.NamedExpr(target, result):
                self.put(target.id, ":=")
                self.expression(result)
            case ast.Yield(yielded):
                self.put("yield")
                if yielded:
                    self.expression(yielded, Rank.TUPLE)
            case ast.YieldFrom(source):
                self.put("yield from")
                self.expression(source)
            case _:
                self._collection(node)

    def _chain(
        self, first: ast.expr, signs: Iterable[ast.AST], others: list[ast.expr], lowest: int
    ) -> None:
        self.expression(first, lowest)
        for sign, operand in zip(signs, others, strict=True):
            self.put(OPERATORS[type(sign)][0])
            self.expression(operand, lowest)

    def _collection(self, node: ast.AST) -> None:
        match node:
            case ast.Tuple(items):
                self.commas(items)
                self.put("()" if not items else "," if len(items) == 1 else "")
            case ast.List(items) | ast.Set(items):
                with self.brackets("[]" if isinstance(node, ast.List) else "{}"):
                    self.commas(items)
            case ast.Dict(keys, values) if all(keys):
                with self.brackets("{}"):
                    for position, key in enumerate(filter(None, keys)):
                        self.put("," if position else "")
                        self._pair(key, values[position])
            case ast.DictComp(key, value, loops):
                with self.brackets("{}"):
                    self._pair(key, value)
                    self._loops(loops)
            case (
                ast.ListComp(item, loops) | ast.SetComp(item, loops) | ast.GeneratorExp(item, loops)
            ):
                with self.brackets({ast.ListComp: "[]", ast.SetComp: "{}"}.get(type(node), "()")):
                    self.expression(item)
                    self._loops(loops)
            case _:
                raise UnsupportedSyntaxError(node)

    def _pair(self, key: ast.expr, value: ast.expr) -> None:
        self.expression(key)
        self.put(":")
        self.expression(value)

    def _loops(self, loops: list[ast.comprehension]) -> None:
        for loop in loops:
            self.put("for")
            self.expression(loop.target, Rank.TUPLE)
            self.put("in")
            self.expression(loop.iter, Rank.OR)
            for condition in loop.ifs:
                self.put("if")
                self.expression(condition, Rank.OR)

    def _formatted(self, node: ast.JoinedStr) -> None:
        """Write an f-string, or else the `format` call that the boards would turn it into."""
        fields: list[str] = []
        template = _template(node, fields, inline=False)
        nested = sum(isinstance(part, ast.FormattedValue) for part in node.values) < len(fields)
        if not fields:
            self.put(literals.spell(template.format()))
        elif nested or TROUBLE_IN_FIELD.search("".join(fields)):
            self.put(literals.spell(template), f".format({','.join(fields)})")
        else:
            self.put("f" + literals.spell(_template(node, [], inline=True)))


def _template(node: ast.expr, fields: list[str], inline: bool) -> str:
    """The format string for a part of an f-string. Its expressions are added to `fields`."""
    match node:
        case ast.JoinedStr(parts):
            return "".join(_template(part, fields, inline) for part in parts)
        case ast.Constant(value) | ast.FormattedValue(
            ast.Constant(int(value) | str(value)), -1, None
        ):
            return str(value).replace("{", "{{").replace("}", "}}")
        case ast.FormattedValue(shown, conversion, style):
            writer = ExpressionWriter(keep_lines=False)
            writer.expression(shown)
            fields.append(writer.text())
            field = writer.text() if inline else ""
            field += f"!{chr(conversion)}" if conversion > 0 else ""
            field += f":{_template(style, fields, inline)}" if style else ""
            return "{" + field + "}"
    raise UnsupportedSyntaxError(node)


def _is_word(character: str) -> bool:
    return character.isalnum() or character == "_"


def _rank(node: ast.AST) -> Rank:
    match node:
        case ast.BinOp(op=sign) | ast.UnaryOp(op=sign) | ast.BoolOp(op=sign):
            return OPERATORS[type(sign)][1]
        case ast.Compare():
            return Rank.COMPARE
        case ast.IfExp() | ast.Lambda():
            return Rank.TEST
        case ast.Tuple([_, *_]):
            return Rank.TUPLE
        case ast.Yield() | ast.YieldFrom():
            return Rank.YIELD
        case ast.NamedExpr():
            return Rank.WALRUS
        case ast.Constant(int(value)) if value < 0:
            return Rank.SIGN
    return Rank.ATOM
