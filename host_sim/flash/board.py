"""A board on a serial port."""

import base64
import errno
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from host_sim.bundle.stripping import stripper
from host_sim.flash import eject, identity
from host_sim.flash.disk import Fingerprint, Progress
from host_sim.flash.link import BoardError, Link
from host_sim.support.errors import UserError

# The board compiles each message whole, so these bound the memory that it needs.
BYTES_A_MESSAGE = 4096
PATHS_A_MESSAGE = 40
POLL_SECONDS = 0.5
SECONDS_FOR_OUR_EJECT = 5
SECONDS_FOR_THE_USER = 60


@contextmanager
def connect(port: str | None) -> Iterator["Board"]:
    """Stop the board's program, and start it again afterwards whatever happens."""
    link = Link(port)
    board = None
    try:
        yield (board := Board(link))
    except BoardError as error:
        if error.number == errno.ENOSPC:
            raise UserError("the board's disk is full: delete some files, and try again") from error
        raise
    finally:
        # A reset under a mounted drive could lose the computer's own pending writes.
        link.leave("reset()" if board and board.claimed else None)


@cache
def _agent() -> str:
    path = Path(__file__).with_name("agent.py")
    return stripper.strip({path.name: path.read_text(encoding="utf-8")})[path.name]


class Board:
    """A `Disk` that is reached through the agent."""

    def __init__(self, link: Link) -> None:
        self.link = link
        self.claimed = False
        # The version comes first, since an old runtime may not compile the agent.
        link.run("from sys import implementation")
        runtime, version = link.call("(lambda: (implementation.name, implementation.version[:3]))")
        identity.check_runtime(runtime, version)
        link.run(_agent())
        board_id, self._serial_number, pins = link.call("describe")
        self.identity = identity.Identity(runtime, version, board_id, pins)

    def claim(self) -> bool:
        if not self.link.call("claim_disk"):
            drive = eject.find(self._serial_number)
            if not (drive.eject() and self._claim_within(SECONDS_FOR_OUR_EJECT)):
                print(
                    f"This computer holds the board's drive: {drive.step}. Waiting...", flush=True
                )
                if not self._claim_within(SECONDS_FOR_THE_USER):
                    raise UserError(
                        f"the board's drive was not ejected: close any files on it, {drive.step}, "
                        "and try again"
                    )
        self.claimed = True
        return self.identity.runtime == "circuitpython"

    def fingerprints(self, paths: Iterable[str]) -> dict[str, Fingerprint]:
        found: dict[str, Fingerprint] = {}
        ordered = sorted(paths)
        for start in range(0, len(ordered), PATHS_A_MESSAGE):
            batch = ordered[start : start + PATHS_A_MESSAGE]
            answers = zip(batch, self.link.call("fingerprints", batch), strict=True)
            found |= {path: Fingerprint(*answer) for path, answer in answers if answer}
        return found

    def space(self) -> tuple[int, int]:
        block, free = self.link.call("space")
        return block, free

    def read(self, path: str) -> bytes:
        content = b""
        while part := base64.b64decode(self.link.call("read", path, len(content), BYTES_A_MESSAGE)):
            content += part
        return content

    def write(self, path: str, content: bytes, progress: Progress) -> None:
        starts = range(0, len(content) or 1, BYTES_A_MESSAGE)
        for start in starts:
            part = content[start : start + BYTES_A_MESSAGE]
            self.link.call("write", path, base64.b64encode(part), start == 0, start == starts[-1])
            progress(len(part))

    def move(self, path: str, destination: str) -> None:
        self.link.call("move", path, destination)

    def remove(self, path: str) -> None:
        self.link.call("remove", path)

    def sync(self) -> None:
        self.link.call("sync")

    def _claim_within(self, seconds: float) -> bool:
        for _ in range(int(seconds / POLL_SECONDS)):
            time.sleep(POLL_SECONDS)
            if self.link.call("claim_disk"):
                return True
        return False
