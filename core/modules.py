"""Loads code when it is first used, keeps it while there is room, and lets the stalest go.

In a bundle, every use of one module by another goes through `shelf`: the bundler turns
`world.card(...)` into `shelf.ab.card(...)`, and `scenes.Map` into "cd". A module that is not on the
shelf is read from flash there and then. On a desktop, imports stay as they are written and nothing
is ever let go.

Any module may go at any moment: the bundler refuses code that could tell. But objects keep their
class's code alive, and a second copy would waste the heap. So a module with classes is held from
its first use until the scene that used it has closed.
"""

from __future__ import annotations

import gc
import sys
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

NAME_SIZE: Final = 2  # letters in the name of a module in a bundle

# Free heap, in machine words, since a 64-bit interpreter needs twice the bytes.
_LEAST_ROOM: Final = 2560  # for the rest of the press that needs a module
_SLACK: Final = 4 * 1024  # freed with that, so that the next modules need not wait for a collection
_TIGHT_ROOM: Final = 5 * 1024  # with less, it matters how the room is broken up
_EASY_ROOM: Final = 6 * 1024  # for a press's garbage, so that it need not wait for the collector
_WORTH_KEEPING: Final = 5 * 1024  # of code: reading that again takes longer than the collector
_TIGHT_HEAP: Final = 24 * 1024  # as the program begins
_WORD: Final = 8 if sys.maxsize >> 31 else 4
_WHOLE_PIECE: Final = 300  # more than any press needs in one piece
_DROPPED_FOR_A_GAP: Final = 8  # times its size, since a module lies in many places
_CODE_FOR_A_CRUMB: Final = 8  # words of it leave one free that is too lonely to use
_MORE_PIECES: Final = 4  # of half that size
_WORDS_FOR_8_BYTES: Final = 3  # that a module takes once it is loaded
_USUAL_LENGTH: Final = 1200  # of a module that is not in the archive
_ALL: Final = 1 << 20
_MOST_REMEMBERED: Final = 50  # modules for one scene: about as many as a Pico holds
_LOADED_AT_ONCE: Final = 8  # in idle time, when a press may have to wait for them

_free: Callable[[], int] = getattr(gc, "mem_free", lambda: sys.maxsize)
_ALL_NAMES = "core.all_names"

_imported: dict[str, Any] = sys.modules
_loaded: dict[str, tuple[Any, ...]] = {}  # each module, what it needs and uses, and its words
_by_age: list[str] = []  # all that is loaded and not held, the stalest first
_held: list[str] = []
_marks: list[int] = []  # for each open scene, how many were held before it
_shelved: list[str] = []  # modules of functions that have been used since the last idle time
_expected: list[str] = []
_opened_with: dict[str, str] = {}  # for each scene that has been expected, the modules it last took
_opening: Any = None
_select: Callable[[str], tuple[str, int]] | None = None
_room = 0  # words that are free at the least. Finding out takes 5 ms.
_is_measured = False
# With under about 100 KB, the firmware keeps no buffer that only saves time or wear.
is_tight = _free() // _WORD < _TIGHT_HEAP
reads = 0  # of a module from flash, for the benchmark


class _ArrivalError(Exception):
    """Ends an import early. CircuitPython follows a whole one with a collection, of about 25 ms."""


class _Shelf:
    """Has an attribute for each module in use. Only a first use in a while runs any code here."""

    def __getattr__(self, name: str) -> Any:
        if name not in _loaded:
            any(_read(name))
        module, needs, _, _ = _loaded[name]
        while True:
            try:
                setattr(self, name, module)
                if needs is False:
                    _shelved.append(name)
                    return module
                if needs is not True:
                    _held.append(name)
                break
            except MemoryError:  # a table has to grow, and the room is in small pieces
                _by_age.remove(name)
                has_dropped = _drop(_ALL)
                _by_age.append(name)
                if not has_dropped:
                    raise
        _by_age.remove(name)
        for need in () if needs is True else needs:
            getattr(self, need)
        return module

    def __call__(self, imported_as: str, needs: tuple[str, ...] | bool, uses: str = "") -> None:
        """Hand a module over, at its last line.

        One with classes names those that it is built on, and any other says whether it has state.
        A scene's also spells out the modules that it uses.
        """
        module, _imported[imported_as] = _imported[imported_as], None
        raise _ArrivalError(module, needs, uses)


shelf = _Shelf()


def scene(name: Any) -> Any:
    """Return the class for one of the names in core.scenes."""
    return getattr(shelf, name).SCENE if isinstance(name, str) else name


def is_bundled() -> bool:
    """Whether this is a bundle, and not the source."""
    return len(_ALL_NAMES) == NAME_SIZE


def read_through(select: Callable[[str], tuple[str, int]]) -> None:
    """Name a function that makes a module ready, and returns its name to import and its length."""
    global _select
    _select = select


def learn_names() -> None:
    """Have a board learn every name in the game now, while its heap is in one piece."""
    if is_bundled():
        getattr(shelf, _ALL_NAMES)
    forget()
    gc.collect()


def open_scene(scene: Any = None) -> None:
    """Hold for a new scene whatever is first used from now on."""
    global _opening
    _opening = scene
    _keep_a_gap(_WHOLE_PIECE)
    _marks.append(len(_held))


def close_scene() -> None:
    """Stop holding that. It stays loaded until room is short."""
    _release(_marks.pop())


def forget() -> None:
    """Drop all the code that can be read again, held or not."""
    _release(0)
    _marks[:] = [0] * len(_marks)
    let_go()


def _release(kept: int) -> None:
    released = _held[kept:]
    del _held[kept:]
    for name in released:
        _unshelve(name)
    _by_age.extend(released)
    # A base class must outlast its subclasses, which would keep its code alive unseen.
    for name in released:
        for need in _loaded[name][1]:
            if need in _by_age:
                _by_age.remove(need)
                _by_age.append(need)


def expect(scene: Any) -> None:
    """Have a scene and what it uses loaded in idle time, unless room is short."""
    _expected[:] = [scene] if isinstance(scene, str) else []


def let_go() -> None:
    """Drop all the code that is not held, and all that is known of what will be needed."""
    _expected.clear()
    _opened_with.clear()
    _drop(_ALL)


def tidy() -> bool:
    """Make room for the next press, and load what it needs. Say whether to collect and repeat."""
    _note_opening()
    _age()
    _measure()
    first = reads
    if _room + _spare() >= _EASY_ROOM:
        while _expected and reads - first < _LOADED_AT_ONCE and _room >= _TIGHT_ROOM:
            _load_early(_expected.pop(0))
    lacking = min(_EASY_ROOM - _room, _spare())
    return _drop(max(_LEAST_ROOM - _room, lacking)) or reads > first


def _note_opening() -> None:
    global _opening
    scene, _opening = _opening, None
    if scene in _opened_with and scene in _held[_marks[-1] :]:
        used = _held[_marks[-1] :] + _shelved
        used = [name for name in _names(_opened_with[scene]) if name not in used] + used
        used.remove(scene)
        _opened_with[scene] = "".join(used[-_MOST_REMEMBERED:])


def _names(spelled: str) -> list[str]:
    return [spelled[at : at + NAME_SIZE] for at in range(0, len(spelled), NAME_SIZE)]


def _spare() -> int:
    words = -_WORTH_KEEPING
    for name in _by_age:  # with no list, for which a heap that is full of code may have no gap
        words += _loaded[name][3]
    return words


def _age() -> None:
    """Make the functions that were used young. Off the shelf, their next use is noticed."""
    while _shelved:
        name = _shelved.pop(0)
        _unshelve(name)
        _by_age.remove(name)
        _by_age.append(name)


def _load_early(name: str) -> None:
    open_scene()
    getattr(shelf, name)
    close_scene()
    _age()
    if uses := _loaded[name][2]:
        _expected[:0] = _names(_opened_with.setdefault(name, uses))


def room() -> int:
    """Return the words of free heap, as of the last collection after code came or went."""
    if not _is_measured:
        _measure()
    return _room


def _measure() -> None:
    global _room, _is_measured
    _room = _free() // _WORD - (_spare() + _WORTH_KEEPING) // _CODE_FOR_A_CRUMB
    _is_measured = True
    # Loading leaves many gaps that are too small for a picture or a list.
    pieces: list[bytes] = []
    gc.disable()  # it has just run
    try:
        pieces.append(bytes(_WHOLE_PIECE * _WORD))
        for _ in range(_MORE_PIECES if _room < _TIGHT_ROOM else 0):
            pieces.append(bytes(_WHOLE_PIECE * _WORD // 2))
    except MemoryError:
        _room = min(_room, _LEAST_ROOM // 2) if _room < _TIGHT_ROOM else _room - _SLACK // 2
    gc.enable()
    pieces.clear()  # a stale word on the stack may keep the list


def _read(name: str) -> Iterator[None]:
    """A generator, since its frame then lies on the heap: CircuitPython's own stack is small."""
    global reads, _room, _is_measured
    reads += 1
    source, length = _select(name) if _select else (name, 0)
    words = (length or _USUAL_LENGTH) * _WORDS_FOR_8_BYTES // 8
    needed = _LEAST_ROOM + words
    while _room < needed:
        _drop(needed + _SLACK - _room)
        # Loaded among garbage, a module would be strewn over the few large pieces that are left.
        gc.collect()
        _measure()
        if not _by_age:
            break
    _room -= words
    _is_measured = False
    for is_last_try in (False, True):
        # The module that needs this one may still be loading, under the same name.
        waiting = _imported.pop(source, None)
        try:
            try:
                __import__(source)
            except _ArrivalError as arrival:
                _loaded[name] = arrival.args + (words,)
            _keep_a_gap(_WHOLE_PIECE // 2 if _loaded[name][1] is False else _WHOLE_PIECE)
            _by_age.append(name)
            return
        except MemoryError:  # the room was there, but in pieces
            if is_last_try:
                raise
        finally:
            _imported[source] = waiting
            if not waiting:
                del _imported[source]
        _drop(_ALL)
        gc.collect()
        if _select:
            _select(name)  # another may have been chosen since
        yield


def _keep_a_gap(words: int) -> None:
    """Only a load can try again if it finds no gap, so the game's own data must be sure of one."""
    if _room < _TIGHT_ROOM:
        try:
            ([None] * words).clear()  # which gives the room back at once
        except MemoryError:
            _drop(_DROPPED_FOR_A_GAP * words)


def _drop(words: int) -> bool:
    """Let the stalest go until about that much is freed, and say whether there were any."""
    global _is_measured
    count = len(_by_age)
    _age()
    while words > 0 and _by_age:
        name = _by_age.pop(0)
        words -= _loaded.pop(name)[3]
        _is_measured = False
    return len(_by_age) < count


def _unshelve(name: str) -> None:
    setattr(shelf, name, None)  # a board leaves a deleted value where the collector still sees it
    delattr(shelf, name)
