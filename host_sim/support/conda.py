"""Installs the locked programs from conda-forge on first use, with no conda."""

import asyncio
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from rattler import RepoDataRecord, Subdir, install
from rattler.exceptions import InstallerError
from rattler.package_streaming import extract

from host_sim.support import conda_lock, download
from host_sim.support.errors import UserError


def is_pinned(program: str) -> bool:
    """Say whether the lock has a program for this platform."""
    return str(Subdir.current()) in conda_lock.read(program)


def environment(program: str) -> Path:
    """Return the folder in the user's cache that holds a program, installing it on first use."""
    platforms, platform = conda_lock.read(program), str(Subdir.current())
    if platform not in platforms:
        raise UserError(
            f"this needs {program}, which is pinned for {', '.join(platforms)}, but not {platform}"
        )
    pins = platforms[platform]
    return download.cached(program, repr(pins), partial(_install, pins))


def micropython() -> Path:
    """Return the path of MicroPython's desktop interpreter."""
    return environment("micropython") / "bin" / "micropython"


def licence(program: str) -> bytes:
    """Return the licence that a program carries, which is the same on every system."""
    pins = conda_lock.read(program)["linux-64"]
    [path] = [path for path in pins if Path(path).name.rsplit("-", 2)[0] == program]

    def keep_licence(folder: Path) -> None:
        with TemporaryDirectory(dir=folder) as name:
            contents = Path(name, "contents")
            extract(_fetch(path, pins[path], Path(name)), contents)
            (contents / "info/licenses/LICENSE").rename(folder / "LICENSE")

    folder = download.cached(f"{program}-licence", pins[path], keep_licence)
    return (folder / "LICENSE").read_bytes()


def _install(pins: conda_lock.Pins, prefix: Path) -> None:
    # Not in the prefix, which the installer fills, but on its disk, so that files are linked.
    with TemporaryDirectory(dir=prefix.parent) as name:
        archives = [_fetch(path, sha256, Path(name)) for path, sha256 in pins.items()]
        try:
            asyncio.run(_link(archives, prefix, Path(name, "unpacked")))
        except InstallerError as error:
            raise UserError(f"cannot install into {prefix}: {error}") from error


async def _link(archives: list[Path], prefix: Path, unpacked: Path) -> None:
    records = [await RepoDataRecord.from_package_archive(archive) for archive in archives]
    await install(records, prefix, cache_dir=unpacked, show_progress=False)


def _fetch(path: str, sha256: str, folder: Path) -> Path:
    archive = folder / Path(path).name
    archive.write_bytes(download.fetch(conda_lock.CHANNEL.base_url + path, sha256))
    return archive
