"""Notices changes to the game's code and content."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from queue import SimpleQueue
from threading import Event

import watchfiles

from host_sim.support.errors import UserError
from host_sim.watch.slips import ROOT

_FOLDERS = ("core", "firmware", "boards", "host_sim")
_SUFFIXES = (".py", ".toml", ".art", ".txt")
_LONGEST_BURST_MS = 300  # of changes that are taken as one


@contextmanager
def watching(own_profile: Path | None) -> Iterator[Callable[[], set[Path]]]:
    """Yield a function that returns the files changed since its last call, without waiting."""
    found: SimpleQueue[Path] = SimpleQueue()
    stop = Event()

    # Folders are watched, since a file that an editor saves by renaming is a new file.
    def watch(folders: list[Path], wanted: Callable[[Path], bool], recursive: bool) -> None:
        for burst in watchfiles.watch(
            *folders,
            watch_filter=lambda _, name: wanted(Path(name)),
            debounce=_LONGEST_BURST_MS,
            stop_event=stop,
            recursive=recursive,
        ):
            for _, name in burst:
                found.put(Path(name))

    def changed() -> set[Path]:
        for watcher in watchers:
            if watcher.done():
                raise UserError(f"--watch: cannot watch the files ({watcher.exception()})")
        return {found.get() for _ in range(found.qsize())}

    with ThreadPoolExecutor() as threads:
        watchers = [threads.submit(watch, [ROOT / name for name in _FOLDERS], _is_source, True)]
        if own_profile:
            profile = own_profile.resolve()
            watchers.append(threads.submit(watch, [profile.parent], profile.__eq__, False))
        try:
            yield changed
        finally:
            stop.set()


def _is_source(path: Path) -> bool:
    return path.suffix in _SUFFIXES and not path.name.startswith(".")  # as an editor's own files do
