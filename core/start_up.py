"""Frees the code that only starting needs. A board starts once, and that code takes 5 KB."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any, TypeVar

    Function = TypeVar("Function")

_OURS = ("core", "firmware")
_marked: list[Any] = []


def only(function: Function) -> Function:
    """Mark a function or a method that nothing calls once the first screen is up."""
    _marked.append(function)
    return function


def free() -> None:
    """Put None in the place of each, and of this."""
    owners: list[Any] = [sys.modules[name] for name in sys.modules if name.split(".")[0] in _OURS]
    for owner in owners:
        for name, value in list(owner.__dict__.items()):
            if value in _marked:
                setattr(owner, name, None)
            elif isinstance(value, type) and getattr(value, "__module__", "") == owner.__name__:
                owners.append(value)
    _marked.clear()


_marked += [only, free]
