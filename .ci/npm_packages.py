"""Fills the cache through npm itself: CI is to reach a registry by its usual client."""

from pathlib import Path
from tempfile import TemporaryDirectory

from host_sim.support import download, node, npm


def packed(package: npm.Package) -> bytes:
    pack = [node.program(), node.program().with_name("npm"), "pack", "--ignore-scripts"]
    with TemporaryDirectory() as folder:
        node.run([*pack, "--pack-destination", folder, f"{package.name}@{package.version}"])
        [archive] = Path(folder).iterdir()
        return download.checked(package.name, archive.read_bytes(), package.sha256)


for package in (npm.MICROPYTHON, npm.RP2040JS):
    npm.folder(package, packed)
