"""The Node.js process that is the chip."""

import json
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Any

from host_sim.support import node, npm
from host_sim.support.errors import UserError

FOLDER = Path(__file__).with_name("chip")


def command(script: Path) -> list[str | Path]:
    """Return the command that runs a script which imports the chip's modules."""
    return [node.program(), script, npm.folder(npm.RP2040JS)]


class Process:
    """Does nothing between orders: the chip's clock stands still."""

    def __init__(self) -> None:
        self._node = subprocess.Popen(
            command(FOLDER / "main.mjs"), stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )

    def order(self, name: str, **details: object) -> Any:
        """Give one of the orders in chip/main.mjs, and return its answer."""
        orders, answers = self._node.stdin, self._node.stdout
        assert orders
        assert answers
        with suppress(OSError):  # a process that has gone gives no answer
            orders.write(json.dumps({"order": name, **details}).encode() + b"\n")
            orders.flush()
        if answer := answers.readline():
            return json.loads(answer)
        raise UserError("the emulator has stopped")

    def close(self) -> None:
        self._node.kill()
        with suppress(OSError), self._node:
            pass  # leaving closes the pipes, and waits
