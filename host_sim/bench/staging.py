"""Prepares the probes to run beside the bundle."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from host_sim import packing
from host_sim.bundle import code_files, contents
from host_sim.bundle.stripping import stripper

PROBES = Path(__file__).with_name("probes")


def probe(name: str) -> dict[str, str]:
    """Return a probe's source, under the path from which it is imported."""
    return {f"{name}.py": (PROBES / f"{name}.py").read_text(encoding="utf-8")}


@cache
def for_prompt() -> dict[str, str]:
    """Return the probes that a board compiles, stripped with the game to agree on constants."""
    names = ("meter", "on_board", "squeeze", "usual_way")
    probes = {path: text for name in names for path, text in probe(name).items()}
    files = stripper.strip(_with_game(probes))
    return {name: files[f"{name}.py"] for name in names}


def compiled(probes: Mapping[str, str], archived: bool = True) -> dict[str, bytes]:
    """Return the game and the probes as bytecode, for a MicroPython on the desktop."""
    lay_out = code_files.for_board if archived else code_files.loose
    return lay_out(stripper.strip_game(_with_game(probes), for_bytecode=True), "micropython")


def _with_game(probes: Mapping[str, str]) -> dict[str, str]:
    return contents.sources("circuitpython") | dict(probes)


def write(files: Mapping[str, str | bytes], folder: Path) -> None:
    """Put modules and the asset pack into a folder."""
    for path, content in {**files, "assets.bin": packing.pack()}.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content.encode() if isinstance(content, str) else content)
