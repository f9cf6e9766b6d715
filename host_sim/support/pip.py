"""Has pip fetch one wheel: never a source package, whose build would be run."""

import re
import subprocess
import sys
from pathlib import Path

from host_sim.support import download
from host_sim.support.errors import UserError


def run(wanted: str, *arguments: str | Path) -> None:
    """Run `pip download` or `pip install`. A failure names what was `wanted`."""
    one_wheel = ["--no-deps", "--only-binary", ":all:", "--no-cache-dir"]
    patience = ["--retries", "0", "--timeout", str(download.PATIENCE)]
    quiet = ["--disable-pip-version-check", "--no-input"]
    command = [sys.executable, "-m", "pip", *arguments, *one_wheel, *patience, *quiet]
    result = subprocess.run(command, capture_output=True, errors="replace", check=False)
    if result.returncode:
        first_error = re.search(r"^ERROR: (.*?)(?:\. |$)", result.stderr, re.M)
        cause = first_error[1] if first_error else result.stderr.strip()[-200:]
        hint = "; check the network" if "from versions: none" in cause else ""
        raise UserError(f"pip cannot fetch {wanted}: {cause}{hint}")
