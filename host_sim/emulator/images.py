"""Accepts or refuses a runtime's UF2 file, and puts the game in its flash."""

import zlib
from pathlib import Path

from host_sim.bundle import contents
from host_sim.profiles import profile_file
from host_sim.profiles.profile import Profile
from host_sim.support.errors import UserError
from host_sim.uf2 import image, runtime
from host_sim.uf2.runtime import Firmware

_LOADER_SIZE = 252
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def choose(path: Path, profile: Profile | None = None) -> tuple[Firmware, Profile]:
    """Read a UF2 file, and return it with `profile`, or else with its board's own."""
    firmware = runtime.read(path)
    board = firmware.layout.board_id
    if firmware.layout.chip != "RP2040":
        raise UserError(f"{path} is for an {firmware.layout.chip}: only an RP2040 can be emulated")
    if not _starts(firmware.program.code):
        raise UserError(f"{path} is damaged: an RP2040 would not start it")
    if profile and profile.board_ids and board not in profile.board_ids:
        own = profile_file.for_board(board)
        raise UserError(
            f"{path} is for {board}, and {profile.origin} is a profile for "
            f"{' or '.join(profile.board_ids)}" + (f": try --board {own.name}" if own else "")
        )
    return firmware, firmware.identity.profile(profile)


def bundle(firmware: Firmware, profile: Profile) -> contents.Files:
    """Return the files that `flash` would install."""
    return contents.build(profile, firmware.runtime, firmware.identity.needs_source)


def installed(firmware: Firmware, profile: Profile, save: bytes = b"") -> bytearray:
    """Return the flash of a board that has the game, and perhaps a save's log."""
    return image.flash(firmware, bundle(firmware, profile), save)


def _starts(code: bytes) -> bool:
    """The boot ROM's own test: the loader ends in its CRC-32/MPEG-2, which is zlib's mirrored."""
    mirrored = code[: _LOADER_SIZE + 4].translate(_MIRRORED)
    checksum = int.from_bytes(mirrored[_LOADER_SIZE:], "big")
    return zlib.crc32(mirrored[:_LOADER_SIZE]) ^ 0xFFFFFFFF == checksum
