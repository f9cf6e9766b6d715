"""Installs Node.js and packages from npm into the user's cache, on first use."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from host_sim.support import conda
from host_sim.support.errors import UserError


def program(name: str = "node") -> str:
    """Return the path of `node` or `npm`."""
    return shutil.which(name, path=_search_path()) or name


def package(name: str, version: str) -> Path:
    """Return the folder of a package."""
    home = user_cache_path("thirdbeat", ensure_exists=True) / f"{Path(name).name}-{version}"
    receipt = home / "installed.txt"
    with FileLock(f"{home}.lock"):
        if not receipt.exists():
            install = ["install", "--ignore-scripts", "--prefix", str(home), f"{name}@{version}"]
            run([program("npm"), *install])
            receipt.touch()
    return home / "node_modules" / name


def micropython() -> Path:
    """Return the script of MicroPython's WebAssembly build. Its .wasm file is beside it."""
    return package("@micropython/micropython-webassembly-pyscript", "1.27.0") / "micropython.mjs"


def run(command: Sequence[str | Path]) -> str:
    """Run a program that needs Node.js, and return what it printed."""
    environment = os.environ | {"PATH": _search_path()}
    result = subprocess.run(command, capture_output=True, text=True, env=environment, check=False)
    if result.returncode:
        raise UserError(f"{Path(command[0]).name} failed: {result.stderr.strip()[-600:]}")
    return result.stdout


def _search_path() -> str:
    prefix = conda.environment("nodejs", ">=20")
    return os.pathsep.join(map(str, (prefix / "bin", prefix, os.environ["PATH"])))
