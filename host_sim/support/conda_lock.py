"""The lock of the programs from conda-forge. `make lock` renews it by running this module."""

import asyncio
import json
import tomllib
from pathlib import Path

from rattler import BuildString, Channel, GenericVirtualPackage, PackageName, Subdir, Version, solve
from rattler.exceptions import SolverError

from host_sim.support import files

CHANNEL = Channel("conda-forge")
PATH = Path(__file__).with_suffix(".toml")

Pins = dict[str, str]  # the SHA-256 of each archive, by its path in the channel

_PROGRAMS = {"micropython": ">=1.24,<2", "nodejs": ">=20"}
_LINUX = {"__unix": "0", "__linux": "4.18", "__glibc": "2.28"}
_MACOS = {"__unix": "0", "__osx": "11.0"}
_WINDOWS = {"__win": "10"}
_OLDEST_SYSTEMS = {
    "linux-64": _LINUX,
    "linux-aarch64": _LINUX,
    "osx-64": _MACOS,
    "osx-arm64": _MACOS,
    "win-64": _WINDOWS,
    "win-arm64": _WINDOWS,
}


def read(program: str) -> dict[str, Pins]:
    """Return a program's archives, with all that it needs, for each platform that has it."""
    platforms: dict[str, Pins] = tomllib.loads(PATH.read_text(encoding="utf-8"))[program]
    return platforms


def renew() -> None:
    lines = ["# Written by `make lock`."]
    for program, versions in _PROGRAMS.items():
        for platform in _OLDEST_SYSTEMS:
            try:
                pins = asyncio.run(_newest(f"{program} {versions}", platform))
            except SolverError:
                print(f"{CHANNEL.name} cannot supply {program} {versions} for {platform}.")
                continue
            lines += ["", f"[{program}.{platform}]"]
            lines += [f'{json.dumps(path)} = "{pins[path]}"' for path in sorted(pins)]
    with files.writing(PATH) as file:
        file.write("\n".join([*lines, ""]).encode())


async def _newest(specification: str, platform: str) -> Pins:
    system = [
        GenericVirtualPackage(PackageName(name), Version(version), BuildString("0"))
        for name, version in _OLDEST_SYSTEMS[platform].items()
    ]
    records = await solve(
        [CHANNEL], [specification], platforms=[Subdir(platform), "noarch"], virtual_packages=system
    )
    pins = {}
    for record in records:
        assert record.sha256, f"{record.file_name} has no SHA-256 to pin"
        pins[f"{record.subdir}/{record.file_name}"] = record.sha256.hex()
    return pins


if __name__ == "__main__":
    renew()
