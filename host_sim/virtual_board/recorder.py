"""Writes a game down as it is played, as a script that `run` replays exactly."""

from collections.abc import Iterable
from typing import TextIO

from host_sim.virtual_board.script import Switch, Wait, spell


class Recorder:
    """Every key is flushed at once, so the script outlives whatever went wrong."""

    def __init__(self, file: TextIO, start: Iterable[str]) -> None:
        self._file = file
        self._waited = 0
        print(
            "# Third Beat. Replay with: thirdbeat run --script THIS_FILE --gif out.gif", file=file
        )
        print(*start, sep="\n", file=file, flush=True)

    def add(self, step: Switch | Wait) -> None:
        """Note a step."""
        if isinstance(step, Wait):
            self._waited += step.ms
        else:
            print(spell(Wait(self._waited)), spell(step), file=self._file, flush=True)
            self._waited = 0

    def finish(self) -> None:
        """Note the time since the last key, which fixes the last picture."""
        print(spell(Wait(self._waited)), file=self._file, flush=True)
