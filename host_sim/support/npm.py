"""The pinned packages from npm. Each is one archive with no dependencies, so needs no Node.js."""

import io
import os
import tarfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from packageurl.contrib.purl2url import get_download_url

from host_sim.support import download


class Package(NamedTuple):
    name: str
    version: str
    sha256: str  # of the file that `npm pack NAME@VERSION` writes


MICROPYTHON = Package(
    "@micropython/micropython-webassembly-pyscript",
    "1.27.0",
    "303919763c8ebfe5923b9da66226c20dce44ad72b604b225fb39338ea15367af",
)
RP2040JS = Package(
    "rp2040js", "1.4.3", "b6c27eb1f67a94339d8363c770dffb9869f538efbf504d9a476d5a7dd8c1bae7"
)


def address(package: Package) -> str:
    """Return where a package's archive is, on the mirror that npm's own variable may name."""
    purl = f"pkg:npm/{package.name}@{package.version}"
    url: str = get_download_url(purl)  # type: ignore[no-untyped-call]
    mirror = os.environ.get("NPM_CONFIG_REGISTRY")
    return mirror.rstrip("/") + urlsplit(url).path if mirror else url


def _download(package: Package) -> bytes:
    return download.fetch(address(package), package.sha256)


def folder(package: Package, checked_archive: Callable[[Package], bytes] = _download) -> Path:
    """Return a package's folder in the user's cache, fetching it on first use."""

    def unpack(home: Path) -> None:
        with tarfile.open(fileobj=io.BytesIO(checked_archive(package))) as archive:
            archive.extractall(home)

    return download.cached(Path(package.name).name, package.sha256, unpack) / "package"
