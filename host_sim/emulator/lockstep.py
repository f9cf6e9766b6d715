"""Plays a key script on real firmware so that it means what it means on the virtual board.

A script's taps wait for animations to end, and only the virtual board can see when they do. So
it plays first, and the emulated board then gets each switch at the same time on the game's clock.
"""

import random
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from core.save import notice
from host_sim.bundle import contents, launcher
from host_sim.emulator import heap, images
from host_sim.emulator.board import EmulatedBoard, readable
from host_sim.flash.start import TRACEBACK_END
from host_sim.saves import save_file
from host_sim.support.errors import UserError
from host_sim.uf2 import image
from host_sim.uf2.runtime import Firmware
from host_sim.virtual_board import script
from host_sim.virtual_board.circuit import TICK_MS, Circuit
from host_sim.virtual_board.start import Start
from host_sim.virtual_board.virtual import GameCrashError, VirtualBoard

_CUE = b"\x1e"
_COMPILER_WORDS = 4096
_ENTROPY_BYTES = 16
_LONGEST_LEG_MS = 10_000  # of the game's time, so that a long wait is not taken for a hang
_LAST_WORDS_MS = 500


class _Cue(NamedTuple):
    ms: int
    pin: str | None = None  # None for a moment at which the picture has changed
    pressed: bool = False


@dataclass
class _Rehearsal(Circuit):
    """Notes when each switch moves, and when the picture changes."""

    cues: list[_Cue] = field(default_factory=list)
    revision: int = -1

    def switch(self, pin: str, pressed: bool) -> None:
        super().switch(pin, pressed)
        self.cues.append(_Cue(self.ms, pin, pressed))

    def sleep(self, seconds: float) -> None:
        super().sleep(seconds)
        if self.revision != self.display.revision:
            self.revision = self.display.revision
            self.cues.append(_Cue(self.ms))


class Lockstep:
    """As much of a `VirtualBoard` as `run` needs."""

    def __init__(self, board: EmulatedBoard, twin: VirtualBoard, rehearsal: _Rehearsal) -> None:
        self.board = board
        self.circuit = Circuit(board.display)  # for a camera, on the game's clock
        self.picture = board.picture
        self._twin = twin
        self._rehearsal = rehearsal
        self._start = rehearsal.ms
        self._buttons = {pin: button for button, pin in board.profile.buttons.items()}
        self._go("")

    def perform(self, steps: Sequence[script.Step]) -> None:
        """Play parsed steps."""
        cues = self._rehearsal.cues
        cues.clear()
        crashed = True
        with suppress(GameCrashError):  # the real board has its own say
            self._twin.perform(steps)
            crashed = False
        switched = False
        for ms, pin, pressed in [*cues, _Cue(self._rehearsal.ms + crashed * TICK_MS)]:
            self._run_to(ms - self._start, switched)
            if switched := pin is not None:
                self.board.switch(self._buttons[str(pin)], pressed)
        if not self.agrees():
            print("thirdbeat: the virtual board ends on another picture", file=sys.stderr)

    def agrees(self) -> bool:
        """Say whether the virtual board shows the very same picture."""
        return self.picture() == self._twin.picture()

    def words(self) -> list[str]:
        """Return the lines of text on the glass."""
        if not self.agrees():
            raise UserError("--text: only a picture that the virtual board shows too can be read")
        return self._twin.words()

    def _run_to(self, due: int, switched: bool) -> None:
        while switched or self.circuit.ms < due:
            reached = min(due, self.circuit.ms + _LONGEST_LEG_MS)
            self._go(f"{reached} {switched:d}")
            if reached > self.circuit.ms:  # any drawing was in the last tick, which ends at a cue
                self.circuit.ms = reached - TICK_MS
                self.circuit.sleep(TICK_MS / 1000)
            switched = False

    def _has_failed(self) -> bool:
        return bool(TRACEBACK_END.search(readable(self.board.received)))

    def _go(self, line: str) -> None:
        board = self.board
        board.write(f"{line}\n".encode())
        board.run_until(lambda: _CUE in board.received or self._has_failed(), _CUE)
        if self._has_failed():
            board.run(_LAST_WORDS_MS)
            said = readable(board.received).lstrip()
            raise GameCrashError(said.partition(_CUE.decode())[0].partition("\n\n\n")[0])
        board.read()


@contextmanager
def started(start: Start, firmware: Firmware, free_heap: int | None) -> Iterator[Lockstep]:
    """Power both boards on. At the end, `start`'s file gets the save that the real one made."""
    path = start.save_path
    with save_file.reserved(path) if path else nullcontext(), TemporaryDirectory() as folder:
        copy = Path(folder, "save")
        if start.scripted_save is not None:
            save_file.write(path or copy, start.scripted_save)
        origin = path or copy
        log = bytes(save_file.FileNvm(origin)[:])  # which refuses what cannot be a save
        stored = origin.read_bytes() if origin.exists() else None
        files = images.bundle(firmware, start.profile) | _follower(start, firmware, free_heap)
        flash = image.flash(firmware, files, log if firmware.nvm_at else stored or b"")
        rehearsal = _Rehearsal(**vars(Circuit.of(start.profile)))
        with (
            replace(start, save_path=None, scripted_save=stored).board(circuit=rehearsal) as twin,
            EmulatedBoard(firmware, start.profile, flash) as board,
        ):
            try:
                yield Lockstep(board, twin, rehearsal)
            except GameCrashError:
                _keep_save(board, flash, twin, path)
                raise
            _keep_save(board, flash, twin, path)


def _follower(start: Start, firmware: Firmware, free_heap: int | None) -> dict[str, bytes]:
    """Return follower.py, and the game's own launcher with calls to it put in."""
    *opening, call = launcher.source(start.profile.name).decode().splitlines()
    entropy = random.Random(str(start.seed)).randbytes(_ENTROPY_BYTES)
    paged = contents.game(firmware.runtime, not firmware.identity.needs_source).paged
    scene = start.scene and (paged[start.scene[0].__module__], *start.scene[1:])
    lines = (
        # Room to compile in, anchored as firmware/heap.py explains. A real board compiles nothing.
        f"anchor = [None] * {_COMPILER_WORDS}; anchor.clear(); anchor += [None] * 5",
        "import follower",
        f"follower.prepare({entropy!r})",
        # After the follower, which no real board carries.
        *(heap.capping(free_heap).splitlines() if free_heap else ()),
        *opening,
        f"follower.follow(*{scene!r})",
        call,
    )
    return {
        "follower.py": Path(__file__).with_name("follower.py").read_bytes(),
        launcher.NAMES[firmware.runtime]: "\n".join(lines).encode(),
    }


def _keep_save(
    board: EmulatedBoard, before: bytearray, twin: VirtualBoard, path: Path | None
) -> None:
    if path and twin.stage.save.notice not in (notice.DAMAGED, notice.NEWER):
        log = image.save_log(board.firmware, board.flash())
        if log != image.save_log(board.firmware, before):
            save_file.write(path, save_file.condense([(log, False)])[1])
