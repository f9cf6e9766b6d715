"""Has a probe's meter play a route, and reads what it prints."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from host_sim.bench import budgets
from host_sim.bench.recorder import Route

_KEYS_A_CALL = 10


class Frame(NamedTuple):
    """One picture. Sizes are in bytes, and times in microseconds."""

    key: int | None  # the press that it answers, or None for a step of an animation
    scene: str  # on top afterwards
    kind: str  # cursor, press, tick, load (any of those that loaded code) or idle
    micros: int
    bus: int
    garbage: int
    compaction: int  # in the idle time that followed
    chore: int  # the longest of the others
    kept: int = 0  # or 0 if the heap was not weighed


def timing(route: Route) -> Iterator[str]:
    """Yield short expressions that play the route as a player would."""
    yield from _beginning(route)
    for start in range(0, len(route.keys), _KEYS_A_CALL):
        yield f"meter.walk({route.keys[start : start + _KEYS_A_CALL]!r})"
    yield "meter.idle()"


def weighing(route: Route, every_frame: bool) -> Iterator[str]:
    """The same to weigh the heap: in every frame, or where each scene first comes up."""
    yield from _beginning(route)
    seen: set[str] = set()
    for start in range(0, len(route.keys), _KEYS_A_CALL):
        wanted = bytearray()
        for scenes in route.scenes[start : start + _KEYS_A_CALL]:
            for scene in scenes:
                watched = route.part == budgets.CHANGING and scene == budgets.GROWTH_SCENE
                wanted.append(every_frame or watched or scene not in seen)
                seen.add(scene)
        yield f"meter.weigh({route.keys[start : start + _KEYS_A_CALL]!r}, {bytes(wanted)!r})"


def _beginning(route: Route) -> Iterator[str]:
    yield "meter.clear()"
    yield from (f"meter.fill{piece!r}" for piece in route.pieces())
    yield f"meter.begin({route.seed!r})"


def parse(route: Route, output: str) -> list[Frame]:
    """Return the frames of a route that was timed, and then perhaps weighed."""
    shown: list[tuple[int | None, str]] = [
        (None if step else key, scene)
        for key, scenes in zip(route.keys, route.scenes, strict=True)
        for step, scene in enumerate(scenes)
    ]
    shown.append((None, shown[-1][1]))  # while it is left alone
    frames = [
        Frame(key, scene, kind, *map(int, numbers))
        for (key, scene), (kind, *numbers) in zip(shown, _lines(output, "frame"), strict=True)
    ]
    for number, (kept,) in enumerate(_lines(output, "kept")):
        frames[number] = frames[number]._replace(kept=int(kept))
    return frames


def _lines(output: str, word: str) -> Sequence[list[str]]:
    return [line.split()[1:] for line in output.splitlines() if line.startswith(f"{word} ")]
