"""The modules that are stripped together, and what their imports refer to."""

import ast
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

from host_sim.bundle.stripping import hints, interface, scopes
from host_sim.support.errors import UserError


class Module:
    """One parsed source file, already without its hints."""

    def __init__(self, path: str, source: str, packages: set[str]) -> None:
        self.path = path
        self._packages = packages
        self.name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        self.tree = ast.parse(source, path)
        self.finals = hints.final_names(self.tree)
        self.names_in_source = {n.id for n in ast.walk(self.tree) if isinstance(n, ast.Name)}
        # Taken first, since a member may be declared by an annotation alone.
        self.members = {n: _members(n) for n in ast.walk(self.tree) if isinstance(n, ast.ClassDef)}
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

    def append(self, code: str) -> None:
        """Add statements after the last line."""
        last = max((getattr(node, "end_lineno", 0) or 0 for node in self.nodes), default=0)
        self.tree.body += ast.increment_lineno(ast.parse(code), last).body

    def fault(self, node: ast.AST, cause: str) -> UserError:
        """Return the error that refuses a piece of this module."""
        return UserError(f"{self.path}, line {getattr(node, 'lineno', 1)}: {cause}")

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

    def is_foreign(self, node: ast.AST) -> bool:
        """Whether an expression or an import certainly gives something of the runtime's."""
        name = self.imported.get(node) or self.dotted_name(node)
        return name is not None and name.partition(".")[0] not in self._packages


class Program:
    """Modules by their import names."""

    def __init__(self, sources: Mapping[str, str]) -> None:
        paths = [PurePosixPath(path) for path in sources]
        packages = {path.with_suffix("").parts[0] for path in paths}
        parsed = (Module(path, source, packages) for path, source in sorted(sources.items()))
        self.modules = {module.name: module for module in parsed}
        self._folders = {".".join(up.parts) for path in paths for up in path.parents[:-1]}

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
            and not module.is_foreign(node)
        }

    def is_member(self, module: Module, node: ast.Attribute | ast.alias) -> bool:
        """Whether this may name something that the program defines, other than a module."""
        name = module.imported.get(node) or module.dotted_name(node) or ""
        is_module = name in self.modules or name in self._folders
        return not (is_module or module.is_foreign(node))

    def exports(self) -> dict[Module, set[str]]:
        """The top-level names of each module that other code can reach."""
        shared, reachable = self.shared_names(), self.attribute_names() | self.fixed_names()

        def is_exported(module: Module, variable: scopes.Variable) -> bool:
            imports = [node for node in variable.bindings if isinstance(node, ast.alias)]
            if f"{module.name}.{variable.name}" in shared:
                return True
            # An imported module is for this one's own use.
            if imports and variable.reads and not all(self.is_member(module, a) for a in imports):
                return False
            return variable.name in reachable

        return {
            module: {
                name
                for name, variable in module.scope.variables.items()
                if variable.bindings and is_exported(module, variable)
            }
            for module in self
        }

    def fixed_names(self) -> set[str]:
        """The names that code outside the program may use, or that may be the runtime's."""
        names = set(interface.fixed_names())
        for module in self:
            if not module.path.startswith(interface.GAME):
                names |= interface.public_names(module.nodes)
            for node in module.nodes:
                match node:
                    case ast.Call(
                        ast.Name("getattr" | "hasattr" | "setattr" | "delattr"),
                        [_, ast.Constant(str(name)), *_],
                    ):
                        names.add(name)
                    case ast.Attribute(ast.Name("self")):
                        pass
                    case ast.Attribute(owner, name) if (
                        module.path.startswith(interface.TOUCHES_HARDWARE)
                        and module.dotted_name(owner) not in self.modules
                        and not module.is_foreign(node)
                    ):
                        names.add(name)
        return names


def _members(definition: ast.ClassDef) -> set[str]:
    """Every name that a class binds in its body or uses on `self`."""
    names = set()
    for statement in definition.body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            names.add(statement.name)
        for node in ast.walk(statement):
            match node:
                case ast.Attribute(ast.Name("self" | "cls"), name):
                    names.add(name)
                case ast.Name(name, ast.Store()) if not isinstance(statement, ast.FunctionDef):
                    names.add(name)
    return names
