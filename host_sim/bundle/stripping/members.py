"""Short names for all that is reached through a dot or an import, alike in every module.

A board never frees a name, so the fewer different ones the better. Two names may become the same
letter if no module or object has both, which leaves about as many as the largest class has members.
"""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterator

from host_sim.bundle.stripping import interface
from host_sim.bundle.stripping.alphabet import Alphabet
from host_sim.bundle.stripping.program import Module, Program


def choose(program: Program, alphabet: Alphabet) -> dict[str, str]:
    """Map each name that may change to its new one. The most used get the cheapest."""
    fixed = program.fixed_names()
    exports = program.exports()
    families = _Families(program)
    neighbours: dict[str, set[str]] = defaultdict(set)
    for namespace in (*exports.values(), *families.namespaces()):
        for name in namespace:
            neighbours[name] |= namespace
    fixed |= {node.name for _, node in families.classes if interface.is_exception(node)}

    uses = Counter(n.attr for module in program for n in module.nodes if type(n) is ast.Attribute)
    # Only an order of magnitude counts, so that a small edit rarely renames anything.
    ordered = sorted(neighbours.keys() - fixed, key=lambda name: (-uses[name].bit_length(), name))
    changing = [name for name in ordered if not name.startswith("__")]
    # A name that nothing here defines belongs to the runtime, and must not be imitated.
    reserved = (fixed | uses.keys()) - {*changing, *alphabet.spare}
    # A parameter that is passed by keyword keeps its name, and would hide a global's new one.
    reserved |= {n.arg for module in program for n in module.nodes if isinstance(n, ast.arg)}
    chosen: dict[str, str] = {}
    for name in changing:
        taken = {chosen.get(other) for other in neighbours[name]}
        chosen[name] = next(s for s in alphabet if s not in taken and s not in reserved)
    return chosen


class _Families:
    """Each class together with its ancestors, whose members share an object with its own."""

    def __init__(self, program: Program) -> None:
        self.classes = [(m, n) for m in program for n in m.nodes if isinstance(n, ast.ClassDef)]
        self._by_name = defaultdict(list)
        for module, node in self.classes:
            self._by_name[node.name].append((module, node))

    def namespaces(self) -> Iterator[set[str]]:
        for module, node in self.classes:
            yield self._members(module, node, set())

    def _members(self, module: Module, node: ast.ClassDef, seen: set[ast.ClassDef]) -> set[str]:
        if node in seen:
            return set()
        seen.add(node)
        members = set(module.members[node])
        for base in node.bases:
            name = (module.dotted_name(base) or ast.unparse(base)).rpartition(".")[2]
            # A base that is neither a class nor a builtin could be an alias of any class.
            unknown = [] if module.is_foreign(base) else self.classes
            for ancestor in self._by_name.get(name, unknown):
                members |= self._members(*ancestor, seen)
        return members
