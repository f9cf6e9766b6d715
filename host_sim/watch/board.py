"""Stands in for a virtual board that runs in another process, and replaces that at each edit."""

import multiprocessing
import time
from argparse import Namespace
from contextlib import suppress
from importlib.util import cache_from_source
from io import StringIO
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

from PIL import Image

from host_sim.profiles.profile import Profile
from host_sim.saves import save_file
from host_sim.support.errors import UserError
from host_sim.virtual_board.circuit import Circuit, Traffic
from host_sim.virtual_board.script import Switch, Wait
from host_sim.watch import worker
from host_sim.watch.game import Order, Report
from host_sim.watch.trail import Place, Trail, Way

LONGEST_STEP_SECONDS = 5
LONGEST_LOAD_SECONDS = 30


class WatchedBoard:
    """Call `poll` often. While it loads, or after a slip, it keeps its picture and takes no keys.

    Its clock stands still whenever the picture does, so the display never dims or sleeps.
    """

    lit = True

    def __init__(self, profile: Profile, flags: Namespace, first_save: bytes | None) -> None:
        self.profile = profile
        self.circuit = Circuit.of(profile)
        self.console = StringIO()
        self.last_frame = Traffic()
        self.slip = ""
        self._save_path: Path | None = flags.save
        self._flags = Namespace(**vars(flags) | {"save": None})
        self._first_save = first_save
        self._start_first = bool(flags.encounter or flags.enemy or flags.dive)
        self._trail = Trail(Way(None), self._start_first)
        self._place: Place | None = None
        self._save: bytes | None = None
        self._held: set[str] = set()
        self._is_still = True
        self._edited: set[Path] = set()
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._loading_until = 0.0
        self._load()

    @property
    def is_loading(self) -> bool:
        return bool(self._loading_until)

    def reload(self, edited: set[Path]) -> None:
        """Come back to this place, with these files as they now are."""
        for path in edited:
            # Python trusts its bytecode if the source's size and whole second are unchanged.
            if path.suffix == ".py":
                Path(cache_from_source(str(path))).unlink(missing_ok=True)
        self._edited |= edited
        self._load()

    def start_again(self) -> None:
        """Begin as the command would. A game in a file has moved on, and loses nothing."""
        if self._save_path:
            self._first_save = self._save or self._first_save
        self._trail = Trail(Way(None), self._start_first)
        self._place = None
        self._held.clear()
        self._load()

    def poll(self) -> str:
        """See whether loading has ended, and if it has just ended well, return a word on how."""
        if not (self._worker and self.is_loading):
            return ""
        if not self._worker[1].poll() and time.monotonic() < self._loading_until:
            return ""
        wanted = self._place
        self._loading_until = 0
        self._receive(0)
        if self.slip or wanted is None:
            return ""
        return "Reloaded" if self._place == wanted else "Reloaded: the same keys now lead here"

    def close(self) -> None:
        """End the game's process."""
        if self._worker:
            process, pipe = self._worker
            process.kill()
            process.join()
            pipe.close()
        self._worker, self._loading_until, self.circuit.hertz = None, 0, 0

    def picture(self) -> Image.Image:
        return self.circuit.display.glass()

    def switch(self, key: str, pressed: bool) -> None:
        if pressed != (key in self._held) and self._worker and not self.is_loading:
            self._held ^= {key}
            self._do(Switch(key, pressed))

    def wait(self, ms: int) -> None:
        self.circuit.sleep(ms / 1000)
        if not self._is_still and self._worker and not self.is_loading:
            self._do(Wait(ms))

    def _load(self) -> None:
        self.close()
        while self._held:
            self._trail.add(Switch(self._held.pop(), False))
        context = multiprocessing.get_context("spawn")  # a fork would inherit the old code
        pipe, far_end = context.Pipe()
        process = context.Process(
            target=worker.serve, args=(far_end, sorted(self._edited)), daemon=True
        )
        process.start()
        far_end.close()
        self._worker = process, pipe
        self._loading_until = time.monotonic() + LONGEST_LOAD_SECONDS
        ways = self._trail.ways() + ([Way(self._save)] if self._save else [])
        save = None if self._trail.is_best(ways[0]) else self._save
        self._send(Order(self._flags, self._first_save, ways, self._place, save))

    def _do(self, step: Switch | Wait) -> None:
        self._trail.add(step)
        self._send(step)
        self._receive(LONGEST_STEP_SECONDS)
        if self.slip:
            self._place = None  # once it is mended, this step leads somewhere new

    def _send(self, message: Order | Switch | Wait) -> None:
        assert self._worker
        with suppress(ConnectionError):  # its last words say why it has gone
            self._worker[1].send(message)

    def _receive(self, seconds: float) -> None:
        assert self._worker
        pipe = self._worker[1]
        try:
            answer = pipe.recv() if pipe.poll(seconds) else "the game hangs: is a loop endless?"
        except (EOFError, ConnectionError):
            answer = "the game's process has ended"
        if isinstance(answer, str):
            self.slip = answer
            self.close()
        else:
            self.slip = ""
            self._take(answer)

    def _take(self, report: Report) -> None:
        if report.way:
            self._trail = Trail(report.way, self._start_first)
        if report.is_still:
            self._trail.rest(report.save if report.is_shortcut else None)
        if report.display:
            report.display.revision = self.circuit.display.revision + 1
            self.circuit.display, self.last_frame = report.display, report.last_frame
        self.circuit.hertz = report.hertz
        self.console.write(report.console)
        self._place, self._is_still = report.place, report.is_still
        if report.save != self._save:
            self._save = report.save
            if self._save_path:
                try:
                    save_file.write(self._save_path, report.save)
                except UserError as error:  # as on a board, play goes on unsaved
                    self.console.write(f"thirdbeat: {error}\n")
