"""Writes a game down as it is played, as a script that `run` replays exactly."""

import sys
import zlib
from collections.abc import Iterable, Mapping
from typing import TextIO

from host_sim import VERSION, packing
from host_sim.support import outputs
from host_sim.support.errors import quote
from host_sim.virtual_board.script import Switch, Wait, spell

_HEADING = "# Third Beat. Replay with: thirdbeat run --script THIS_FILE --gif out.gif"
RECORDING = outputs.Kind.starting("a recording", _HEADING.encode())


def rules_version() -> str:
    """Name the rules in force: the release, and its content, which anyone may edit."""
    return f"{VERSION}-{zlib.crc32(packing.pack()):08x}"


def warn_of_other_rules(settings: Mapping[str, str]) -> None:
    """Say so if a script with these settings was recorded under other rules than ours."""
    if "version" in settings and settings["version"] != rules_version():
        origin = f"was recorded by version {quote(settings['version'])}"
    elif "save" in settings and "version" not in settings:
        origin = "has a save but no version"
    else:
        return
    print(
        f"thirdbeat: the script {origin}, and this is {rules_version()}:"
        " dives play the same, but survival and the lessons may not",
        file=sys.stderr,
    )


class Recorder:
    """Every key is flushed at once, so the script outlives whatever went wrong."""

    def __init__(self, file: TextIO, start: Iterable[str]) -> None:
        self._file = file
        self._waited = 0
        print(_HEADING, file=file)
        print(f"version:{rules_version()}", *start, sep="\n", file=file, flush=True)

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
