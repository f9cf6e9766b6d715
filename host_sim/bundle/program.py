"""The modules that are stripped together, and what their imports refer to."""

import ast
from collections.abc import Iterator, Mapping

from host_sim.bundle import hints, scopes


class Module:
    """One parsed source file, already without its hints."""

    def __init__(self, path: str, source: str) -> None:
        self.path = path
        self.name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        self.tree = ast.parse(source, path)
        self.finals = hints.final_names(self.tree)
        self.names_in_source = {n.id for n in ast.walk(self.tree) if isinstance(n, ast.Name)}
        hints.remove(self.tree)
        self.analyse()

    def analyse(self) -> None:
        """Bring the scopes up to date with the tree."""
        self.scope = scopes.analyse(self.tree)
        self.nodes = list(ast.walk(self.tree))
        self.variables = scopes.variables(self.scope)
        self.variable_of = {node: v for v in self.variables for node in v.mentions}
        self.imported: dict[ast.AST, str] = {}
        for node in self.nodes:
            if isinstance(node, ast.Import):
                for alias in node.names:
                    self.imported[alias] = alias.name if alias.asname else scopes.bound_name(alias)
            elif isinstance(node, ast.ImportFrom):
                self.imported.update({a: f"{node.module}.{a.name}" for a in node.names})

    def dotted_name(self, node: ast.AST) -> str | None:
        """The full name of what an expression reads, such as `core.buttons.UP`, if it is fixed."""
        if isinstance(node, ast.Attribute):
            owner = self.dotted_name(node.value)
            return owner and f"{owner}.{node.attr}"
        variable = self.variable_of.get(node) if isinstance(node, ast.Name) else None
        if variable is None:
            return None
        origins = {self.imported.get(binding) for binding in variable.bindings}
        if not origins:
            return f"builtins.{variable.name}"
        if len(origins) == 1 and None not in origins:
            return origins.pop()
        return f"{self.name}.{variable.name}" if variable.scope is self.scope else None


class Program:
    """Modules by their import names."""

    def __init__(self, sources: Mapping[str, str]) -> None:
        parsed = (Module(path, source) for path, source in sorted(sources.items()))
        self.modules = {module.name: module for module in parsed}

    def __iter__(self) -> Iterator[Module]:
        return iter(self.modules.values())

    def shared_names(self) -> set[str]:
        """The full names that some module imports, or reads as an attribute of an import."""
        names: set[str | None] = set()
        for module in self:
            names.update(module.imported.values())
            names.update(
                module.dotted_name(node) for node in module.nodes if isinstance(node, ast.Attribute)
            )
        return set(filter(None, names))

    def attribute_names(self) -> set[str]:
        """The names read from objects that may be anything, even a module loaded by name."""
        return {
            node.attr
            for module in self
            for node in module.nodes
            if isinstance(node, ast.Attribute)
            and module.dotted_name(node.value) not in self.modules
        }
