"""Puts an error on one line. It imports nothing of the game, which may be what is broken."""

import os
import re
from collections.abc import Collection
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

_FRAME = re.compile(r'^  File "(.+)", line (\d+).*\n(?:    .*\n)*', re.MULTILINE)


def of_traceback(traceback: str, edited: Collection[Path]) -> str:
    """Return the error, behind the last line that led to it: in an edited file, or else ours."""
    frames = list(_FRAME.finditer(traceback))
    if not frames:
        return of_message(traceback)
    ours = [frame for frame in frames if Path(frame[1]).is_relative_to(ROOT)]
    ours = [frame for frame in ours if "site-packages" not in frame[1].removeprefix(str(ROOT))]
    last = ([frame for frame in ours if Path(frame[1]) in edited] or ours or frames)[-1]
    return of_message(f"{last[1]}:{last[2]}: {traceback[frames[-1].end() :]}")


def of_message(message: str) -> str:
    """Return a message on one line, with the project's paths made short."""
    return " ".join(message.replace(f"{ROOT}{os.sep}", "").strip().splitlines())
