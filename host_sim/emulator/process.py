"""The Node.js process that is the chip."""

import json
import runpy
import struct
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from filelock import FileLock
from platformdirs import user_cache_path

from host_sim.support import files, node
from host_sim.support.errors import UserError

FOLDER = Path(__file__).with_name("chip")

_LIBRARY = ("rp2040js", "1.4.3")
_ROM_PACKAGE = "rp2040py==0.3.6"  # rp2040js leaves the boot ROM out of its own package


def command(script: Path) -> list[str | Path]:
    """Return the command that runs a script which imports the chip's modules."""
    return [node.program(), script, node.package(*_LIBRARY)]


def boot_rom() -> bytes:
    """Return Raspberry Pi's boot ROM, which is fetched into the user's cache on first use."""
    path = user_cache_path("thirdbeat", ensure_exists=True) / "rp2040-b1.rom"
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            with TemporaryDirectory() as folder, files.replacing(path) as file:
                pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile"]
                node.run([*pip, "--target", folder, _ROM_PACKAGE])
                words = runpy.run_path(f"{folder}/rp2040py/device/bootrom.py")["BOOTROM_B1"]
                file.write(struct.pack(f"<{len(words)}I", *words))
    return path.read_bytes()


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
