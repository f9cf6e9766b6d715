"""Reads a runtime's UF2 file."""

from pathlib import Path

from host_sim.flash.identity import Identity
from host_sim.profiles.profile import Profile
from host_sim.support.errors import UserError
from host_sim.uf2 import recognition
from host_sim.uf2.blocks import FormatError


class Firmware(recognition.Found):
    @property
    def identity(self) -> Identity:
        return Identity(self.runtime, self.version, self.layout.board_id, self.layout.chip.lower())


def read(path: Path, profile: Profile | None = None) -> Firmware:
    """Identify a UF2 file, or refuse it in one line, as also one for none of a profile's boards."""
    if not path.is_file():
        raise UserError(f"no firmware at {path}: give a CircuitPython or MicroPython UF2 file")
    try:
        recognition.check_size(path.stat().st_size)
        found = recognition.identify(path.read_bytes())
        if profile:
            wanted = f"the BOARD_IDS of {profile.origin}: {', '.join(profile.board_ids)}"
            recognition.check_board(found, profile.board_ids, wanted)
    except FormatError as error:
        raise UserError(f"{path} {error}") from None
    return Firmware(found.runtime, found.version, found.layout, found.disk_at, found.program)
