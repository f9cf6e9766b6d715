"""One connection to a board's REPL, through mpremote, kept open for a whole command."""

import ast
import io
import re
import struct
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any

from mpremote.transport import TransportError  # type: ignore[import-untyped]
from mpremote.transport_serial import SerialTransport  # type: ignore[import-untyped]

from host_sim.flash import ports
from host_sim.support.errors import UserError

# CircuitPython ignores the first attempt if it is reloading after a write to its drive.
ATTEMPTS = 3
SILENCE_SECONDS = 30
GREETING_SECONDS = 5
RESTART_SECONDS = 10
LISTEN_SECONDS = 0.2
# mpremote meets a board that has gone quiet with any of these.
LINK_FAULTS = (TransportError, OSError, struct.error)
SOFT_RESTART = b"\x04"
RAW_GREETING = b"raw REPL; CTRL-B to exit\r\n"  # the same in every language


class BoardError(UserError):
    """Code raised an exception on the board. `number` is its errno, if it has one."""

    def __init__(self, traceback: str) -> None:
        self.cause = traceback.strip().splitlines()[-1]
        super().__init__(f"the board reported {self.cause}: unplug it, plug it in, and try again")
        found = re.match(r"OSError: (?:\[Errno )?(\d+)", self.cause)
        self.number = int(found[1]) if found else None


class Link:
    """Stops whatever the board is running, and then runs code on it."""

    def __init__(self, port: str | None) -> None:
        self.port = ports.resolve(port)
        self._at_prompt = True
        try:
            self._transport = SerialTransport(self.port, timeout=GREETING_SECONDS)
        except ValueError as error:
            raise UserError(f"{self.port} is not a port: {error}") from error
        except TransportError as error:
            raise UserError(ports.explain_failure(self.port)) from error
        for _ in range(ATTEMPTS):
            with suppress(UserError), self._guard():
                self._enter_afresh()
                self._transport.serial.timeout = SILENCE_SECONDS
                return
        self._close()
        raise UserError(
            f"no Python prompt on {self.port}: close other programs that use it, "
            "check that it runs CircuitPython or MicroPython, and plug it in again"
        )

    def restart(self) -> None:
        """Start the interpreter afresh, with an empty heap, and stay at its prompt."""
        with self._guard():
            self._enter_afresh()
        self._at_prompt = True

    def run(self, code: str) -> str:
        """Run statements, and return what they printed."""
        with self._guard():
            output, traceback = self._transport.exec_raw(code, timeout=SILENCE_SECONDS)
        if traceback:
            raise BoardError(traceback.decode(errors="replace"))
        return str(output.decode(errors="replace"))

    def call(self, function: str, *arguments: object) -> Any:
        """Call a function on the board. Arguments and the result travel as literals."""
        output = self.run(f"print(repr({function}({', '.join(map(repr, arguments))})))")
        try:
            return ast.literal_eval(output.splitlines()[-1])
        except (IndexError, SyntaxError, ValueError) as error:
            raise self._lost() from error

    def start_program(self, has_heard_enough: Callable[[str], bool], seconds: float) -> str:
        """Start the board's own program afresh, and return what it prints for so long at most."""
        console = b""
        deadline = time.monotonic() + seconds
        with suppress(UserError), self._guard():  # what was heard before a loss still counts
            self._soft_restart()
            serial = self._transport.serial
            serial.timeout = LISTEN_SECONDS
            while time.monotonic() < deadline:
                console += serial.readline()
                if has_heard_enough(console.decode(errors="replace")):
                    break
            serial.timeout = SILENCE_SECONDS
        return console.decode(errors="replace")

    def leave(self, code: str | None = None) -> None:
        """Hang up, leaving the board to run `code`, or else its own program."""
        with suppress(UserError), self._guard():
            if code:
                if not self._at_prompt:
                    self.restart()
                self._transport.exec_raw_no_follow(code)
            elif self._at_prompt:
                self._soft_restart()
        self._close()

    def _enter_afresh(self) -> None:
        """mpremote's own soft reset waits for words that CircuitPython translates."""
        self._transport.enter_raw_repl(soft_reset=False)
        self._transport.serial.write(SOFT_RESTART)
        for awaited in (b"OK", RAW_GREETING):
            heard = self._transport.read_until(1, awaited, timeout_overall=RESTART_SECONDS)
            if not heard.endswith(awaited):
                raise TransportError("could not enter raw repl")

    def _soft_restart(self) -> None:
        self._at_prompt = False
        self._transport.exit_raw_repl()
        self._transport.read_until(1, b">>> ", timeout=2)
        self._transport.serial.write(SOFT_RESTART)
        self._transport.serial.flush()

    def _close(self) -> None:
        with suppress(OSError):  # A board that restarts takes its port away.
            self._transport.close()

    @contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            with redirect_stdout(io.StringIO()):  # mpremote prints the bytes that puzzled it.
                yield
        except LINK_FAULTS as error:
            raise self._lost() from error

    def _lost(self) -> UserError:
        return UserError(f"lost the board on {self.port}: check the cable, and run this again")
