"""Turns samples into figures."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from core.save import writer
from host_sim.bench import budgets
from host_sim.bench.budgets import Figure, kilobytes, milliseconds
from host_sim.bench.recorder import Route
from host_sim.bench.samples import Sample
from host_sim.bundle import contents, sizes
from host_sim.profiles import profile_file

Measured = Mapping[Route, Sequence[Sample]]


def bundle() -> Iterator[Figure]:
    """The sizes of what goes on a Pico."""
    for runtime in contents.RUNTIMES:
        files = contents.build(profile_file.load(profile_file.DEFAULT), runtime)
        largest = max(len(content) for path, content in files.items() if path.endswith(".mpy"))
        yield kilobytes(f"{runtime}: largest module", largest, sizes.MODULE_LIMIT // budgets.KB)
        yield kilobytes(f"{runtime}: whole bundle", sum(map(len, files.values())), budgets.BUNDLE)


def memory(measured: Measured) -> Iterator[Figure]:
    """The heap of each scene, and the garbage and bus bytes of each kind of frame."""
    for part, samples in _by_part(measured).items():
        for scene in sorted({sample.scene for sample in samples}):
            shown = [sample for sample in samples if sample.scene == scene]
            kept = max(sample.kept for sample in shown)
            peak = max(sample.peak for sample in shown)
            yield kilobytes(f"{part}: heap kept, {scene}", kept, budgets.HEAP_KEPT[part])
            yield kilobytes(f"{part}: heap at peak, {scene}", peak, budgets.HEAP_PEAK)
        for kind, frame in budgets.FRAMES.items():
            if frames := [sample for sample in samples if sample.kind == kind]:
                garbage = max(sample.garbage for sample in frames)
                bus = max(sample.bus for sample in frames)
                yield kilobytes(f"{part}: garbage, {frame}", garbage, budgets.GARBAGE)
                yield Figure(f"{part}: bus, {frame}", bus, budgets.BUS_BYTES, "bytes")
    yield _idle(measured, "garbage")
    yield _idle(measured, "bus")
    yield from _growth(measured)
    for route in measured:
        if route.part in (budgets.USUAL_CAMPAIGN, budgets.LONG_CAMPAIGN):
            size = len(writer.snapshot(tuple(map(bytearray, route.sections))))
            yield Figure(f"{route.part}: size of the save", size, budgets.SAVE_BYTES, "bytes")


def times(measured: Measured) -> Iterator[Figure]:
    """The slowest frame of each kind, and the most heap kept, in each part of the game."""
    parts = _by_part(measured)
    for part, samples in parts.items():
        kept = max(sample.kept for sample in samples)
        yield kilobytes(f"{part}: heap kept", kept, budgets.HEAP_KEPT[part])
        for kind, frame in budgets.FRAMES.items():
            if frames := [sample for sample in samples if sample.kind == kind]:
                slowest = max(frames, key=lambda sample: sample.micros)
                name = f"{part}: {frame} ({slowest.scene})"
                yield milliseconds(name, slowest.micros, budgets.FRAME_MS[kind])
    everything = [sample for samples in parts.values() for sample in samples]
    tidying = max(sample.micros for sample in everything if sample.kind == "tidy")
    yield milliseconds("compaction", tidying, budgets.COMPACTION_MS)
    yield milliseconds(
        "all that one press loads", max(_loading(everything)), budgets.CHANGE_OF_GAME_MS
    )
    yield _idle(measured, "garbage")
    yield from _growth(measured)


def _growth(measured: Measured) -> Iterator[Figure]:
    """Compare the heap on the last return to the dive screen with that on the first return."""
    for route, samples in measured.items():
        if route.part == budgets.CHANGING:
            rests = [one.kept for one in samples if (one.kind, one.scene) == ("tidy", "Board")]
            growth = max(0, rests[-1] - rests[1])
            yield Figure(f"{route.part}: growth of the heap", growth, budgets.GROWTH, "bytes")


def _loading(samples: Sequence[Sample]) -> Iterator[int]:
    """Yield each press's time in frames that load code, since an animation may share it out."""
    total = 0
    for sample in samples:
        total += sample.micros if sample.kind == "load" else 0
        if sample.kind == "tidy":
            yield total
            total = 0


def _idle(measured: Measured, field: str) -> Figure:
    idle = [sample for samples in measured.values() for sample in samples if sample.kind == "idle"]
    return Figure(f"idle frames: {field}", max(getattr(one, field) for one in idle), 0, "bytes")


def _by_part(measured: Measured) -> dict[str, list[Sample]]:
    parts: dict[str, list[Sample]] = defaultdict(list)
    for route, samples in measured.items():
        parts[route.part] += samples
    return parts
