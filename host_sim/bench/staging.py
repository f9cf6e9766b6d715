"""Prepares the probes to run beside the bundle."""

from collections.abc import Mapping
from pathlib import Path

from host_sim import packing
from host_sim.bundle import code_files, contents
from host_sim.bundle.stripping import stripper

PROBES = Path(__file__).with_name("probes")


def probe(name: str) -> dict[str, str]:
    """Return a probe's source, under the path from which it is imported."""
    return {f"{name}.py": (PROBES / f"{name}.py").read_text(encoding="utf-8")}


def stripped(probes: Mapping[str, str]) -> dict[str, str]:
    """Return the game and the probes, stripped together so that they agree on constants."""
    return _with_game(probes).files


def compiled(probes: Mapping[str, str]) -> dict[str, bytes]:
    """Return the same as .mpy files, for a MicroPython on the desktop."""
    return code_files.for_board(_with_game(probes), "micropython")


def _with_game(probes: Mapping[str, str]) -> stripper.Stripped:
    return stripper.strip_game(contents.sources("circuitpython") | dict(probes))


def write(files: Mapping[str, str | bytes], folder: Path) -> None:
    """Put modules and the asset pack into a folder."""
    for path, content in {**files, "assets.bin": packing.pack()}.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content.encode() if isinstance(content, str) else content)
