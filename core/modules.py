"""Loads code when it is first used, keeps it while there is room, and lets the stalest go.

In a bundle, every use of one module by another goes through `shelf`: the bundler turns
`world.card(...)` into `shelf.ab.card(...)`, and a module's whole name in a string into "ab". A
module that is not on the shelf is read from flash there and then. On a desktop, imports stay as
they are written and nothing is ever let go.

A module of functions can go at any moment. One with classes or state is held from its first use
until the scene that used it has closed, so that its objects never meet a second copy of it.
"""

from __future__ import annotations

import gc
import sys
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

NAME_SIZE: Final = 2  # letters in the name of a module in a bundle

# Free heap, in machine words, since a 64-bit interpreter needs twice the bytes.
_LEAST_ROOM: Final = 3 * 1024  # for a module and the rest of the press that needs it
_EASY_ROOM: Final = 6 * 1024  # for a press's garbage, so that it need not wait for the collector
_SPARE_ROOM: Final = 8 * 1024  # with more than this, code is loaded ahead of its use
_WORD: Final = 8 if sys.maxsize >> 31 else 4
_DROPPED_AT_ONCE: Final = 3  # since it takes a collection to learn what they freed
_FRAMES_AN_AGE: Final = 8

_free: Callable[[], int] = getattr(gc, "mem_free", lambda: sys.maxsize)
_loaded: dict[str, tuple[Any, str | None]] = {}
_by_age: list[str] = []  # all that is loaded and not held, the stalest first
_held: list[str] = []
_shelved: list[str] = []  # modules of functions that have been used in this age
_expected: list[str] = []
_frames = 0
reads = 0  # of a module from flash, for the benchmark


class _ArrivalError(Exception):
    """Ends an import early. CircuitPython follows a whole one with a collection, of about 25 ms."""


class _Shelf:
    """Has an attribute for each module in use. Only a first use in a while runs any code here."""

    def __getattr__(self, name: str) -> Any:
        if name not in _loaded:
            _read(name)
        module, needs = _loaded[name]
        _by_age.remove(name)
        setattr(self, name, module)
        if needs is None:
            _by_age.append(name)
            _shelved.append(name)
        else:
            _held.append(name)
            for need in _names(needs):
                getattr(self, need)
        return module

    def __call__(self, name: str, needs: str | None) -> None:
        """Take in a module, at its last line. One to be held names the held ones it is built on."""
        _loaded[name] = sys.modules[name], needs
        _by_age.append(name)
        raise _ArrivalError


shelf = _Shelf()


def load(name: str) -> Any:
    """Return a module. Write its dotted name whole, so that the bundler can check it."""
    if len(name) == NAME_SIZE:
        return getattr(shelf, name)
    __import__(name)
    return sys.modules[name]


def mark() -> int:
    """Note what is held now, for `unload_since`."""
    return len(_held)


def unload_since(kept: int) -> None:
    """Stop holding what was first used after `mark`. It stays loaded until room is short."""
    released = _held[kept:]
    del _held[kept:]
    for name in released:
        delattr(shelf, name)
    _by_age.extend(released)
    # A base class must outlast its subclasses, which would keep its code alive unseen.
    for name in released:
        for need in _names(_loaded[name][1] or ""):
            if need in _by_age:
                _by_age.remove(need)
                _by_age.append(need)


def expect(names: tuple[str, ...]) -> None:
    """Name modules to load in idle time, in this order, as far as there is room to spare."""
    _expected[:] = [name for name in names if len(name) == NAME_SIZE]


def let_go() -> None:
    """Drop all the code that is not held."""
    _expected.clear()
    _drop(len(_by_age))


def tidy() -> bool:
    """Collect, and make room for the next press. Return whether there is more to do."""
    global _frames
    gc.collect()
    room = _free() // _WORD
    if room < _EASY_ROOM and _by_age and _by_age[0] not in _shelved:
        _drop(1)
        return True
    while _expected and room > _SPARE_ROOM:
        name = _expected.pop(0)
        if name not in _loaded:
            kept = mark()
            load(name)
            unload_since(kept)
            return True
    _frames += 1
    if _frames % _FRAMES_AN_AGE == 0:
        # Their next use will be noticed, and will make them young again.
        while _shelved:
            delattr(shelf, _shelved.pop())
    return False


def _read(name: str) -> None:
    global reads
    reads += 1
    if _free() < _LEAST_ROOM * _WORD:
        gc.collect()
        while _by_age and _free() < _LEAST_ROOM * _WORD:
            _drop(_DROPPED_AT_ONCE)
            gc.collect()
    for is_last_try in (False, True):
        try:
            __import__(name)
        except _ArrivalError:
            return
        except MemoryError:  # the room was there, but in pieces
            if is_last_try:
                raise
            _drop(len(_by_age))
        finally:
            sys.modules.pop(name, None)


def _drop(count: int) -> None:
    for name in _by_age[:count]:
        del _loaded[name]
        if name in _shelved:
            _shelved.remove(name)
            delattr(shelf, name)
    del _by_age[:count]


def _names(joined: str) -> list[str]:
    return [joined[at : at + NAME_SIZE] for at in range(0, len(joined), NAME_SIZE)]
