"""What the page for boards offers: each profile's wiring, and a ready disk for each board."""

import gzip
import hashlib
import struct
from functools import cache
from html import escape
from typing import Any

from host_sim.bundle import bytecode, contents
from host_sim.flash.runtimes import RUNTIMES
from host_sim.profiles import profile_file
from host_sim.profiles.pinouts import PINOUTS
from host_sim.profiles.profile import Profile
from host_sim.support.errors import UserError
from host_sim.uf2 import advice, image, layouts
from host_sim.web import joiner, manuals, programs

DISKS = "disks/"
_JOINER = (
    *("web/joiner", "flash/runtimes", "support/errors"),
    *("uf2/blocks", "uf2/layouts", "uf2/recognition"),
)


def files(wasm: bytes) -> dict[str, bytes]:
    paths = (f"host_sim/{name}.py" for name in _JOINER)
    sources = {path: (contents.SOURCE_ROOT / path).read_bytes() for path in paths}
    disks: dict[str, bytes] = {}
    names = sorted(profile_file.names(), key=lambda name: name != profile_file.DEFAULT)
    hardware = [_hardware(profile_file.load(name), disks) for name in names]
    offered = [each for each in hardware if each["boards"]]
    return disks | programs.packed("joiner", sources, wasm, hardware=offered)


def _hardware(profile: Profile, disks: dict[str, bytes]) -> dict[str, Any]:
    return {
        "name": profile.name,
        "title": profile_file.summary(profile.name),
        "wiring": manuals.section("boards", f"wiring-a-{profile.name}") or _pins(profile),
        "boards": [
            {
                "id": layout.board_id,
                "title": layout.name,
                "runtimes": _runtimes(profile, layout, disks),
            }
            for layout in layouts.LAYOUTS
            if layout.board_id in profile.board_ids
        ],
    }


def _pins(profile: Profile) -> str:
    cells = (f"<tr><td>{escape(use)}<td>{escape(pin)}" for use, pin in profile.pins.items())
    return (
        "<p>It needs no wires of yours. The game uses these pins:</p>"
        f"<table><tr><th>Part<th>Pin{''.join(cells)}</table>"
    )


def _runtimes(profile: Profile, layout: layouts.Layout, disks: dict[str, bytes]) -> dict[str, Any]:
    """A runtime that cannot run the profile has no `download`, and its disks say why."""
    board = layout.board_id
    downloads = {"circuitpython": f"https://circuitpython.org/board/{board}/"}
    if board in PINOUTS and PINOUTS[board].micropython_name:
        name = board.replace("raspberry_pi", "rpi").upper()
        downloads["micropython"] = f"{RUNTIMES['micropython'].downloads}/{name}/"
    return {
        runtime: {
            "title": RUNTIMES[runtime].title,
            "download": downloads.get(runtime),
            "advice": advice.lines(runtime, layout),
            "bytecode": _disk(profile, layout, runtime, not bytecode.available(), disks),
            "source": _disk(profile, layout, runtime, True, disks),
        }
        for runtime in RUNTIMES
        if layout.disk_at(runtime)
    }


def _disk(
    profile: Profile, layout: layouts.Layout, runtime: str, as_source: bool, disks: dict[str, bytes]
) -> dict[str, str]:
    """Add a disk to the others, and return its `file`, or else the `refusal`."""
    try:
        sectors = image.beside_runtime(runtime, layout, _bundle(profile.name, runtime, as_source))
    except UserError as error:
        return {"refusal": str(error)}
    disk = b"".join(struct.pack(joiner.PLACE, at) + sector for at, sector in sectors.items())
    name = f"{DISKS}{hashlib.sha256(disk).hexdigest()[:12]}.bin"
    disks[name] = gzip.compress(disk, 4, mtime=0)
    return {"file": name}


@cache
def _bundle(profile: str, runtime: str, as_source: bool) -> contents.Files:
    return contents.build(profile_file.load(profile), runtime, as_source)
