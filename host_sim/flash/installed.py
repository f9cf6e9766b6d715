"""What an earlier install, or the board's owner, has left on it."""

import re
from dataclasses import replace
from pathlib import PurePosixPath

from host_sim.bundle import launcher, manifest
from host_sim.flash.disk import A_FOLDER, Disk
from host_sim.profiles import profile_file
from host_sim.profiles.profile import Profile
from host_sim.support.errors import UserError

_PROFILES = f"{launcher.FOLDER}/boards"
_SETTINGS = "settings.toml"
_NETWORK = re.compile(r"""^[ \t]*CIRCUITPY_WIFI_SSID[ \t]*=[ \t]*"[^"]""", re.MULTILINE)
WIFI_DELAY = (
    f"{_SETTINGS} names a Wi-Fi network, and a board with a radio waits up to 8 s for it at every "
    "start and waking. The game needs none: delete its CIRCUITPY_WIFI_SSID line."
)


def profile(disk: Disk) -> Profile | None:
    """Return the profile that the game on the board has, if there is one."""
    names = (PurePosixPath(path).name for path in disk.listing(_PROFILES))
    stems = sorted(name[:-3] for name in names if re.fullmatch(r"\w+\.py", name, re.ASCII))
    if not stems:
        return None
    runtime = disk.identity.runtime
    started = _read(disk, launcher.NAMES[runtime])
    name = next((stem for stem in stems if f"main({stem!r})" in started), stems[0])
    path = f"{_PROFILES}/{name}.py"
    shipped = profile_file.load(name) if name in profile_file.names() else None
    try:
        found = profile_file.from_board(_read(disk, path), path, disk.identity.board_id, runtime)
    except UserError as error:
        if shipped:
            return shipped
        raise UserError(f"the board's own profile is damaged ({error}): give --board") from None
    if shipped and shipped.source(runtime) == found.source(runtime):
        return shipped
    return replace(found, origin="on the board")


def has_damaged_code(disk: Disk) -> bool:
    """Say whether any bytecode is cut short, on which the board would hang."""
    listed = manifest.lengths(_bytes(disk, manifest.PATH))
    found = disk.fingerprints(path for path in listed if path.endswith(".mpy"))
    return any(found[path].length != listed[path] for path in found)


def has_wifi_settings(disk: Disk) -> bool:
    is_circuitpython = disk.identity.runtime == "circuitpython"
    return is_circuitpython and bool(_NETWORK.search(_read(disk, _SETTINGS)))


def has_own_safe_mode(disk: Disk) -> bool:
    """Say whether the owner has a program of their own for CircuitPython's safe mode."""
    programs = (_bytes(disk, name) for name in (launcher.SAFE_MODE, "safemode.txt"))
    return any(program and not launcher.is_ours(program) for program in programs)


def _read(disk: Disk, path: str) -> str:
    return _bytes(disk, path).decode("utf-8-sig", "replace")


def _bytes(disk: Disk, path: str) -> bytes:
    length = disk.fingerprints([path]).get(path, A_FOLDER).length
    return disk.read(path)[: profile_file.MAX_BYTES] if length > 0 else b""
