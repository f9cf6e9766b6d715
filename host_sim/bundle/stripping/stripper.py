"""Shrinks a program's source for a board, without changing its behaviour or its line numbers."""

from collections.abc import Mapping
from typing import NamedTuple

from host_sim.bundle.stripping import constants, names, paging, statements, unused
from host_sim.bundle.stripping.alphabet import Alphabet
from host_sim.bundle.stripping.program import Module, Program
from host_sim.support.errors import UserError


class Stripped(NamedTuple):
    files: dict[str, str]  # by the path under which each ships
    paged: dict[str, str]  # the short name of each paged module, by its name in the source


def strip(sources: Mapping[str, str]) -> dict[str, str]:
    """Strip modules that run together, from source paths to shipped ones. Empty ones go."""
    return strip_game(sources).files


def strip_game(sources: Mapping[str, str], for_bytecode: bool = False) -> Stripped:
    """The same, with the names that its modules ship under. Bytecode gets names of its own."""
    return _strip(_parse(sources), for_bytecode)


def _parse(sources: Mapping[str, str]) -> Program:
    try:
        return Program(sources)
    except SyntaxError as error:
        raise UserError(f"{error.filename}, line {error.lineno}: {error.msg}") from error


def _strip(program: Program, for_bytecode: bool) -> Stripped:
    short = paging.choose_names(program)
    paging.name_scenes(program, short)
    constants.fold(program)
    unused.drop(program)
    linker = paging.Linker(program, short)
    names.shorten(program, Alphabet(program, for_bytecode))
    linker.run()
    paths = {name: f"{short}.py" for name, short in linker.short.items()}
    files = {paths.get(module.name, module.path): _write(module) for module in program}
    return Stripped(files, linker.short)


def _write(module: Module) -> str:
    try:
        return statements.write(module.tree)
    except SyntaxError as error:
        raise UserError(f"{module.path}, line {error.lineno}: {error.msg}") from error
