"""A board on a serial port."""

import base64
import errno
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any

from firmware.circuitpython import checkpoint, nvm_storage
from host_sim.bundle import launcher
from host_sim.bundle.stripping import stripper
from host_sim.flash import eject, identity, installed, requirements, runtimes, start
from host_sim.flash.disk import Fingerprint, Progress
from host_sim.flash.link import BoardError, Link
from host_sim.flash.requirements import Findings, Nvm
from host_sim.profiles import needs
from host_sim.profiles.pinouts import RADIO
from host_sim.profiles.profile import Profile
from host_sim.saves import transfer
from host_sim.support.errors import UserError

# The board compiles each message whole, so these bound the memory that it needs.
BYTES_A_MESSAGE = 4096
PATHS_A_MESSAGE = 40
POLL_SECONDS = 0.5
SECONDS_FOR_OUR_EJECT = 5
SECONDS_FOR_THE_USER = 60
LONG_INTEGER_BITS = 100  # more than a build with only 64-bit integers has
# CircuitPython waits a second for safe mode, and another before it rewrites boot_out.txt.
SECONDS_TO_RESTART = 4
# Only this runs our boot.py, and undoes whatever an earlier one did.
HARD_RESET = "import microcontroller, os; os.sync(); microcontroller.reset()"
NEW_FILESYSTEM = {
    "circuitpython": "copy off your files, then run `import storage; storage.erase_filesystem()` "
    "at its prompt, which keeps the save",
    "micropython": "copy off your files and your save, then install with `thirdbeat uf2`",
}


@contextmanager
def connect(port: str | None) -> Iterator["Board"]:
    """Stop the board's program, and start it again afterwards whatever happens."""
    link = Link(port)
    board = None
    try:
        yield (board := Board(link))
    finally:
        # A reset under a mounted drive could lose the computer's own pending writes.
        link.leave(HARD_RESET if board and board.claimed else None)
        if board and board.has_new_boot:
            time.sleep(SECONDS_TO_RESTART)  # so that nobody unplugs it in mid-write


@cache
def _agent() -> str:
    path = Path(__file__).with_name("agent.py")
    return stripper.strip({path.name: path.read_text(encoding="utf-8")})[path.name]


class Board:
    """A `Disk` that is reached through the agent."""

    def __init__(self, link: Link) -> None:
        self.link = link
        self.claimed = self.has_new_boot = False
        # The version comes first, since an old runtime may not compile the agent.
        link.run("from sys import implementation")
        runtime, version = link.call("(lambda: (implementation.name, implementation.version[:3]))")
        runtimes.check(runtime, version)
        link.run("import gc; gc.collect()")
        self._free_heap = link.call("gc.mem_free")
        try:
            link.run("from binascii import crc32")
        except BoardError:
            requirements.refuse("this board's Python", "was built without binascii.crc32")
        link.run(_agent())
        board_id, machine, self._serial_number, pins = link.call("describe")
        chip = identity.chip_of(machine)
        self.identity = identity.Identity(runtime, version, board_id, chip, pins)

    def survey(self, profile: Profile) -> Findings:
        modules = requirements.modules(profile, self.identity.runtime)
        found = Findings(
            missing_modules=self.link.call("missing", modules),
            has_long_integers=self.link.call("has_long_integers", LONG_INTEGER_BITS),
            free_heap=self._free_heap,
        )
        if self.identity.runtime != "circuitpython":
            return found
        if self.identity.is_rp2:
            numbers = self.link.call("gpio_numbers").items()
            found = replace(found, gpio={pin: RADIO if at is None else at for pin, at in numbers})
        platform, size = self.link.call("nvm")
        nvm = Nvm.ERASES if nvm_storage.erases_to_write(platform, size) else Nvm.APPENDS
        return replace(
            found,
            nvm=nvm if size >= checkpoint.SECTOR else Nvm.NONE,
            displays=tuple(needs.Display(*display) for display in self.link.call("displays")),
        )

    def start(self) -> str:
        """Start the game and say how that went, or refuse a start that failed."""
        if self.link.call("is_in_safe_mode"):
            start.refuse(start.IN_SAFE_MODE)
        return start.report(self.link.start_program(start.has_verdict, start.SECONDS))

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
        self.claimed = self.identity.runtime == "circuitpython"
        return self.claimed

    def shelter_save(self) -> None:
        if self.fingerprints(transfer.RING_FILE) and not installed.has_damaged_code(self):
            with suppress(BoardError):  # a game that cannot run is what an install mends
                self.link.run(transfer.checkpoint_script())

    def listing(self, folder: str) -> list[str]:
        return [str(PurePosixPath(folder, name)) for name in self._on_file("listing", folder)]

    def fingerprints(self, paths: Iterable[str]) -> dict[str, Fingerprint]:
        found: dict[str, Fingerprint] = {}
        ordered = sorted(paths)
        for first in range(0, len(ordered), PATHS_A_MESSAGE):
            batch = ordered[first : first + PATHS_A_MESSAGE]
            try:
                answers = zip(batch, self.link.call("fingerprints", batch), strict=True)
            except BoardError:  # again singly, to name the file
                answers = zip(
                    batch, [self._on_file("fingerprint", path) for path in batch], strict=True
                )
            found |= {path: Fingerprint(*answer) for path, answer in answers if answer}
        return found

    def space(self) -> tuple[int, int, int]:
        block, total, free = self.link.call("space")
        return block, total, free

    def read(self, path: str) -> bytes:
        content = b""
        while part := base64.b64decode(self._on_file("read", path, len(content), BYTES_A_MESSAGE)):
            content += part
        return content

    def write(self, path: str, content: bytes, progress: Progress) -> None:
        starts = range(0, len(content) or 1, BYTES_A_MESSAGE)
        for at in starts:
            part = content[at : at + BYTES_A_MESSAGE]
            self._on_file("write", path, base64.b64encode(part), at == 0, at == starts[-1])
            progress(len(part))
        self.has_new_boot |= path == launcher.BOOT

    def move(self, path: str, destination: str) -> None:
        self._on_file("move", path, destination)

    def remove(self, path: str) -> None:
        self._on_file("remove", path)

    def sync(self) -> None:
        self.link.call("sync")

    def _on_file(self, function: str, path: str, *arguments: object) -> Any:
        """Call the agent. If the filesystem fails, name the file and a remedy."""
        try:
            return self.link.call(function, path, *arguments)
        except BoardError as error:
            if error.number == errno.ENOSPC:
                raise UserError(
                    f"no room for {path}, as the board's disk is full: "
                    "delete some files, and try again"
                ) from error
            if error.number is None:
                raise
            raise UserError(
                f"cannot use {path or '/'} on the board ({error.cause}): if a second try fails "
                f"too, its filesystem is damaged, so {NEW_FILESYSTEM[self.identity.runtime]}"
            ) from error

    def _claim_within(self, seconds: float) -> bool:
        for _ in range(int(seconds / POLL_SECONDS)):
            time.sleep(POLL_SECONDS)
            if self.link.call("claim_disk"):
                return True
        return False
