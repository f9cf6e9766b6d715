"""Writes a module as tightly as it will go, with each statement on the line that it came from."""

import ast

from host_sim.bundle.stripping.expressions import (
    OPERATORS,
    ExpressionWriter,
    Rank,
    UnsupportedSyntaxError,
)

COMPOUND = ast.FunctionDef | ast.ClassDef | ast.If | ast.For | ast.While | ast.Try | ast.With


def write(module: ast.Module) -> str:
    """The module's source text."""
    writer = _StatementWriter()
    writer.statements(module.body)
    return writer.text() + "\n" if module.body else ""


class _StatementWriter(ExpressionWriter):
    def __init__(self) -> None:
        super().__init__()
        self._indent = 0
        self._last_line_used = 0

    def statements(self, body: list[ast.stmt]) -> None:
        for position, node in enumerate(body):
            if isinstance(node, COMPOUND):
                self._compound(node)
                continue
            follows_block = position and isinstance(body[position - 1], COMPOUND)
            if node.lineno > self._last_line_used or follows_block:
                self._start_line(node.lineno)
            elif position:
                self.put(";")
            self._simple(node)
            self._last_line_used = self.line

    def _start_line(self, line: int) -> None:
        self.move_to(max(line, self._last_line_used + 1))
        self.put(" " * self._indent)
        self._last_line_used = self.line

    def _block(self, body: list[ast.stmt]) -> None:
        self.put(":" if body else ":pass")
        self._last_line_used = self.line
        self._indent += 1
        self.statements(body)
        self._indent -= 1

    def _clause(self, word: str, body: list[ast.stmt], line: int = 0) -> None:
        """Nothing runs on the line of `else` or `try`, so a lone statement may share it."""
        if len(body) == 1 and not isinstance(body[0], COMPOUND):
            line = body[0].lineno
        self._start_line(line)
        self.put(word)
        self._block(body)

    def _compound(self, node: ast.stmt, word: str = "if") -> None:
        if isinstance(node, ast.Try):
            self._try(node)
            return
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            for decorator in node.decorator_list:
                self._start_line(decorator.lineno)
                self._phrase("@", decorator)
        self._start_line(node.lineno)
        match node:
            case ast.FunctionDef(name, parameters):
                self.put("def", name)
                with self.brackets("()"):
                    self.parameters(parameters)
            case ast.ClassDef(name, bases, keywords):
                self.put("class", name)
                if bases or keywords:
                    with self.brackets("()"):
                        self.commas([*bases, *keywords])
            case ast.If(test):
                self._phrase(word, test)
            case ast.While(test):
                self._phrase("while", test)
            case ast.For(target, sequence):
                self._phrase("for", target, Rank.TUPLE)
                self._phrase("in", sequence, Rank.TUPLE)
            case ast.With(items):
                for position, item in enumerate(items):
                    self._phrase("," if position else "with", item.context_expr)
                    self._phrase("as", item.optional_vars)
        self._block(getattr(node, "body", []))
        match node:
            case ast.If(orelse=[ast.If() as other]):
                self._compound(other, "elif")
            case ast.If() | ast.While() | ast.For() if node.orelse:
                self._clause("else", node.orelse)

    def _try(self, node: ast.Try) -> None:
        self._clause("try", node.body, node.lineno)
        for handler in node.handlers:
            self._start_line(handler.lineno)
            self.put("except")
            self._phrase("", handler.type)
            if handler.name:
                self.put("as", handler.name)
            self._block(handler.body)
        if node.orelse:
            self._clause("else", node.orelse)
        if node.finalbody or not node.handlers:
            self._clause("finally", node.finalbody)

    def _simple(self, node: ast.stmt) -> None:
        match node:
            case ast.Expr(value):
                self.expression(value, Rank.YIELD)
            case ast.Assign(targets, value):
                for target in targets:
                    self.expression(target, Rank.TUPLE)
                    self.put("=")
                self.expression(value, Rank.YIELD)
            case ast.AugAssign(target, sign, value):
                self.expression(target)
                self._phrase(OPERATORS[type(sign)][0] + "=", value, Rank.TUPLE)
            case ast.Return(result):
                self.put("return")
                self._phrase("", result, Rank.TUPLE)
            case ast.Raise(error, cause):
                self.put("raise")
                self._phrase("", error)
                self._phrase("from", cause)
            case ast.Assert(test, message):
                self._phrase("assert", test)
                self._phrase(",", message)
            case ast.Delete(targets):
                self.put("del")
                self.commas(targets)
            case ast.Import(aliases):
                self.put("import", _aliases(aliases))
            case ast.ImportFrom(str(module), aliases, 0):
                self.put("from", module, "import", _aliases(aliases))
            case ast.Global(names) | ast.Nonlocal(names):
                self.put(type(node).__name__.lower(), ",".join(names))
            case ast.Break() | ast.Continue():
                self.put(type(node).__name__.lower())
            case _:
                raise UnsupportedSyntaxError(node)

    def _phrase(self, word: str, node: ast.expr | None, lowest: int = Rank.TEST) -> None:
        if node:
            self.put(word)
            self.expression(node, lowest)


def _aliases(aliases: list[ast.alias]) -> str:
    return ",".join(f"{a.name} as {a.asname}" if a.asname else a.name for a in aliases)
