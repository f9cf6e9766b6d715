"""Runs the firmware's own source with a module table of its own.

Its `import board` and `import time` then find stand-ins, while the rest of the process keeps the
real modules, and two virtual boards never meet. The game in `core` is imported as usual.
"""

import builtins
from collections.abc import Iterator, Mapping, MutableMapping, Sequence
from functools import cache
from importlib.util import find_spec
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

_PRIVATE = ("adafruit_displayio_ssd1306", "boards", "firmware")


class Interpreter:
    """One run of the program, from power-on or a reload."""

    def __init__(
        self, runtime: str, stand_ins: Mapping[str, Any], functions: Mapping[str, Any]
    ) -> None:
        self.modules = dict(stand_ins)
        self.modules["sys"] = SimpleNamespace(
            implementation=SimpleNamespace(name=runtime),
            modules=_Imported(self),
            path=["/thirdbeat"],
            platform="RP2040" if runtime == "circuitpython" else "rp2",
        )
        self._builtins = {**vars(builtins), **functions, "__import__": self._import}

    def load(self, name: str) -> Any:
        """Import a module by its dotted name. A stand-in of None is one that the board lacks."""
        package, _, child = name.rpartition(".")
        if name not in self.modules:
            module = self.modules[name] = ModuleType(name)
            vars(module)["__builtins__"] = self._builtins
            if package:
                self.load(package)
            try:
                exec(self.code(name), vars(module))
            except BaseException:
                del self.modules[name]
                raise
        if self.modules[name] is None:
            raise ImportError(f"no module named {name!r}")
        if package:
            setattr(self.load(package), child, self.modules[name])
        return self.modules[name]

    def is_private(self, top_name: str) -> bool:
        """Say whether a module or package is run here, and not by the desktop's own import."""
        return top_name in _PRIVATE

    def code(self, name: str) -> CodeType:
        """Return what a private module runs."""
        return _code(name)

    def _import(
        self,
        name: str,
        globals: object = None,
        locals: object = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        top = name.partition(".")[0]
        if not self.is_private(top) and name not in self.modules:
            return builtins.__import__(name, fromlist=fromlist or ())
        module = self.load(name)
        for child in fromlist or ():
            if self.is_private(top) and not hasattr(module, child):
                self.load(f"{name}.{child}")
        return module if fromlist else self.load(top)


class _Imported(MutableMapping[str, Any]):
    """A board's `sys.modules`, which never lists a module that is built in."""

    def __init__(self, interpreter: Interpreter) -> None:
        self._modules = interpreter.modules
        self._is_private = interpreter.is_private

    def _is_listed(self, name: str) -> bool:
        return self._is_private(name.partition(".")[0])

    def __getitem__(self, name: str) -> Any:
        if not self._is_listed(name):
            raise KeyError(name)
        return self._modules[name]

    def __setitem__(self, name: str, module: Any) -> None:
        self._modules[name] = module

    def __delitem__(self, name: str) -> None:
        del self._modules[name]

    def __iter__(self) -> Iterator[str]:
        return filter(self._is_listed, self._modules)

    def __len__(self) -> int:
        return sum(1 for _ in self)


@cache
def _code(name: str) -> CodeType:
    spec: Any = find_spec(name)
    code: CodeType = spec.loader.get_code(name)
    return code
