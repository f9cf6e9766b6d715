"""Installs the programs that tests and benchmarks need from conda-forge, with no conda."""

import asyncio
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path
from rattler import VirtualPackage, install, solve

from host_sim.support.errors import UserError


def environment(name: str, versions: str) -> Path:
    """Return the folder in the user's cache that holds a package, installing it on first use."""
    prefix = user_cache_path("thirdbeat", ensure_exists=True) / name
    receipt = prefix / "installed.txt"
    with FileLock(prefix.with_suffix(".lock")):  # test processes run side by side
        if not receipt.exists() or receipt.read_text() != versions:
            try:
                asyncio.run(_install(f"{name} {versions}", prefix))
            except Exception as error:  # rattler's errors share no narrower base class
                raise UserError(f"could not install {name} from conda-forge: {error}") from error
            receipt.write_text(versions)
    return prefix


async def _install(specification: str, prefix: Path) -> None:
    records = await solve(
        ["conda-forge"], [specification], virtual_packages=VirtualPackage.detect()
    )
    await install(records, prefix, show_progress=False)
