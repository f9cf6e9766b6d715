"""The names that the stripper gives out."""

import ast
import keyword
from collections.abc import Iterator
from itertools import chain, count, product
from string import ascii_letters

from host_sim.bundle.stripping.program import Program

# The bytecode format gives each of these a number. Any other name is searched for among all that a
# board knows, whenever a module is read. No runtime looks one of these up on an object by itself.
NUMBERED = (
    *("dir", "pow", "sep", "chr", "dict", "eval", "exec", "hash", "repr", "rfind", "round"),
    *("locals", "rindex", "rsplit", "globals", "hasattr", "isalpha", "islower", "isspace"),
    *("isupper", "popitem", "builtins", "bytecode", "callable", "issubclass", "classmethod"),
    "staticmethod",
)


class Alphabet:
    """All names, the cheapest first: the shortest in source, and the numbered in bytecode."""

    def __init__(self, program: Program, for_bytecode: bool) -> None:
        self.spare: list[str] = []  # of the numbered, those that the program never mentions
        if for_bytecode:
            fields = (ast.iter_fields(node) for module in program for node in module.nodes)
            words = {value for _, value in chain(*fields) if isinstance(value, str)}
            self.spare = [name for name in NUMBERED if name not in words]

    def __iter__(self) -> Iterator[str]:
        yield from self.spare
        for size in count(1):
            names = map("".join, product(ascii_letters, repeat=size))
            yield from (name for name in names if not keyword.iskeyword(name))
