"""Turns samples into figures."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from core import buttons
from core.save import writer
from host_sim.bench import budgets
from host_sim.bench.budgets import Figure, kilobytes, milliseconds
from host_sim.bench.frames import Frame
from host_sim.bench.recorder import Route
from host_sim.bundle import code_files, contents, sizes
from host_sim.profiles import profile_file

Measured = Mapping[Route, Sequence[Frame]]


def bundle() -> Iterator[Figure]:
    """The sizes of what goes on a Pico."""
    for runtime in contents.RUNTIMES:
        files = contents.build(profile_file.load(profile_file.DEFAULT), runtime)
        largest = max(map(len, code_files.loose(contents.game(runtime, True), runtime).values()))
        yield kilobytes(f"{runtime}: largest module", largest, sizes.MODULE_LIMIT // budgets.KB)
        yield kilobytes(f"{runtime}: whole bundle", sum(map(len, files.values())), budgets.BUNDLE)


def memory(measured: Measured) -> Iterator[Figure]:
    """The heap of each scene, and the garbage and bus bytes of each kind of frame."""
    for part, frames in _by_part(measured).items():
        for scene in sorted({frame.scene for frame in frames}):
            shown = [frame for frame in frames if frame.scene == scene]
            kept = max(frame.kept for frame in shown)
            peak = max(frame.kept + frame.garbage for frame in shown)
            yield kilobytes(f"{part}: heap kept, {scene}", kept, budgets.HEAP_KEPT[part])
            yield kilobytes(f"{part}: heap at peak, {scene}", peak, budgets.HEAP_PEAK)
        for kind, words in budgets.FRAMES.items():
            if alike := [frame for frame in frames if frame.kind == kind]:
                garbage = max(frame.garbage for frame in alike)
                bus = max(frame.bus for frame in alike)
                yield kilobytes(f"{part}: garbage, {words}", garbage, budgets.GARBAGE)
                yield Figure(f"{part}: bus, {words}", bus, budgets.BUS_BYTES, "bytes")
    yield _idle(measured, "garbage")
    yield _idle(measured, "bus")
    yield from _growth(measured)
    for route in measured:
        if route.part in (budgets.USUAL_CAMPAIGN, budgets.LONG_CAMPAIGN):
            size = len(writer.snapshot(tuple(map(bytearray, route.sections))))
            yield Figure(f"{route.part}: size of the save", size, budgets.SAVE_BYTES, "bytes")


def times(measured: Measured) -> Iterator[Figure]:
    """What a player feels, the slowest frame of each kind, and the most heap kept, in each part."""
    parts = _by_part(measured)
    for part, frames in parts.items():
        yield from _felt(part, "", [frame for frame in frames if frame.key is not None])
        yield from _felt(part, ", A alone", [frame for frame in frames if frame.key == buttons.A])
        kept = max(frame.kept for frame in frames)
        yield kilobytes(f"{part}: heap kept", kept, budgets.HEAP_KEPT[part])
        for kind, words in budgets.FRAMES.items():
            if alike := [frame for frame in frames if frame.kind == kind]:
                slowest = max(alike, key=lambda frame: frame.micros)
                name = f"{part}: {words} ({slowest.scene})"
                yield milliseconds(name, slowest.micros, budgets.FRAME_MS[kind])
    everything = [frame for frames in parts.values() for frame in frames]
    compaction = max(frame.compaction for frame in everything)
    yield milliseconds("compaction", compaction, budgets.COMPACTION_MS)
    yield milliseconds("longest other chore", max(f.chore for f in everything), budgets.CHORE_MS)
    loading = max(_loading(everything))
    yield milliseconds("all that one press loads", loading, budgets.CHANGE_OF_GAME_MS)
    yield _idle(measured, "garbage")
    yield from _growth(measured)


def _felt(part: str, which: str, presses: Sequence[Frame]) -> Iterator[Figure]:
    ordered = sorted(frame.micros for frame in presses)
    own = {} if which else budgets.OWN_PRESS_MS.get(part, {})
    for words, (share, usual) in budgets.PRESS_MS.items():
        budget = own.get(words, usual)
        micros = ordered[math.ceil(share * len(ordered)) - 1]
        yield milliseconds(f"{part}: {words}{which}", micros, budget)


def _growth(measured: Measured) -> Iterator[Figure]:
    """Compare the heap on the last return to the dive screen with that on the first return."""
    for route, frames in measured.items():
        if route.part == budgets.CHANGING:
            arrivals = [
                frame.kept
                for before, frame in pairwise(frames)
                if frame.scene == budgets.GROWTH_SCENE != before.scene
            ]
            growth = max(0, arrivals[-1] - arrivals[1])
            yield Figure(f"{route.part}: growth of the heap", growth, budgets.GROWTH, "bytes")


def _loading(frames: Sequence[Frame]) -> Iterator[int]:
    """Yield each press's time so far in frames that load code: an animation may share it out."""
    total = 0
    for frame in frames:
        total = total if frame.key is None else 0
        total += frame.micros if frame.kind == "load" else 0
        yield total


def _idle(measured: Measured, field: str) -> Figure:
    idle = [frame for frames in measured.values() for frame in frames if frame.kind == "idle"]
    return Figure(f"idle frames: {field}", max(getattr(one, field) for one in idle), 0, "bytes")


def _by_part(measured: Measured) -> dict[str, list[Frame]]:
    parts: dict[str, list[Frame]] = defaultdict(list)
    for route, frames in measured.items():
        parts[route.part] += frames
    return parts
