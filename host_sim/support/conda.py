"""Installs programs from conda-forge on first use, with no conda."""

import asyncio
from collections.abc import Callable, Coroutine
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path
from rattler import Client, Gateway, VirtualPackage, install, solve
from rattler.package_streaming import download_and_extract

from host_sim.support.errors import UserError


def environment(name: str, versions: str) -> Path:
    """Return the folder in the user's cache that holds a package, installing it on first use."""
    return _cached(name, f"{name} {versions}", _install)


def licence(name: str) -> bytes:
    """Return the licence that a package carries, which is the same on every system."""
    return (_cached(f"{name}-licence", name, _unpack) / "info/licenses/LICENSE").read_bytes()


def _cached(
    name: str, specification: str, fetch: Callable[[str, Path], Coroutine[None, None, None]]
) -> Path:
    folder = user_cache_path("thirdbeat", ensure_exists=True) / name
    receipt = folder / "installed.txt"
    with FileLock(folder.with_suffix(".lock")):  # test processes run side by side
        if not receipt.exists() or receipt.read_text() != specification:
            try:
                asyncio.run(fetch(specification, folder))
            except Exception as error:  # rattler's errors share no narrower base class
                raise UserError(f"could not install {name} from conda-forge: {error}") from error
            receipt.write_text(specification)
    return folder


async def _install(specification: str, prefix: Path) -> None:
    records = await solve(
        ["conda-forge"], [specification], virtual_packages=VirtualPackage.detect()
    )
    await install(records, prefix, show_progress=False)


async def _unpack(specification: str, folder: Path) -> None:
    [records] = await Gateway().query(["conda-forge"], ["linux-64"], [specification], False)
    newest = max(records, key=lambda record: record.version)
    await download_and_extract(Client(), newest.url, folder)
