"""A real MicroPython for the tests, installed from conda-forge into build/ on first use."""

import asyncio
import subprocess
from functools import cache
from pathlib import Path

from filelock import FileLock
from rattler import VirtualPackage, install, solve

SPECIFICATION = "micropython >=1.24,<2"
PREFIX = Path(__file__).resolve().parents[1] / "build" / "micropython"


@cache
def executable():
    """Return the interpreter's path."""
    path = PREFIX / "bin" / "micropython"
    PREFIX.parent.mkdir(exist_ok=True)
    with FileLock(PREFIX.with_suffix(".lock")):  # Test processes run side by side.
        if not path.exists():
            asyncio.run(_install())
    return path


def run(*arguments, folder=None, timeout=60):
    """Run the interpreter in `folder`, and return what it printed."""
    result = subprocess.run(
        [executable(), *arguments], cwd=folder, capture_output=True, text=True, timeout=timeout
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


async def _install():
    records = await solve(
        ["conda-forge"], [SPECIFICATION], virtual_packages=VirtualPackage.detect()
    )
    await install(records, PREFIX, show_progress=False)
