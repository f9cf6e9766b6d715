"""Shrinks a program's source for a board, without changing its behaviour or its line numbers."""

from collections.abc import Mapping

from host_sim.bundle.stripping import constants, names, statements, unused
from host_sim.bundle.stripping.program import Module, Program
from host_sim.support.errors import UserError


def strip(sources: Mapping[str, str]) -> dict[str, str]:
    """Strip modules that run together, from source paths to shipped ones. Empty ones go."""
    try:
        program = Program(sources)
    except SyntaxError as error:
        raise UserError(f"{error.filename}, line {error.lineno}: {error.msg}") from error
    constants.fold(program)
    unused.drop(program)
    names.shorten(program)
    return {module.shipped_path: _write(module) for module in program}


def _write(module: Module) -> str:
    try:
        return statements.write(module.tree)
    except SyntaxError as error:
        raise UserError(f"{module.path}, line {error.lineno}: {error.msg}") from error
