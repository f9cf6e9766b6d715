"""A real MicroPython for the tests."""

import subprocess

from host_sim.support import conda


def executable():
    """Return the interpreter's path."""
    return conda.micropython()


def run(*arguments, folder=None, timeout=60):
    """Run the interpreter in `folder`, and return what it printed."""
    result = subprocess.run(
        [executable(), *arguments], cwd=folder, capture_output=True, text=True, timeout=timeout
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout
