"""What a board says about itself, and the profile that follows from it."""

from collections.abc import Collection
from dataclasses import dataclass

from host_sim.bundle import bytecode
from host_sim.flash import runtimes
from host_sim.flash.runtimes import RUNTIMES
from host_sim.profiles import profile_file
from host_sim.profiles.pinouts import PINOUTS
from host_sim.support.errors import UserError


@dataclass(frozen=True)
class Identity:
    """Whatever could not be found out is empty. `chip` is in lower case, such as "rp2040"."""

    runtime: str
    version: tuple[int, ...]
    board_id: str
    chip: str = ""
    pins: Collection[str] = ()

    def __str__(self) -> str:
        runtime = f"{RUNTIMES[self.runtime].title} {runtimes.dotted(self.version)}".strip()
        return f"{runtime} on {self.board_id}" if self.board_id else runtime

    @property
    def is_rp2(self) -> bool:
        return self.chip.startswith("rp2")

    @property
    def needs_source(self) -> bool:
        return bool(self.why_source)

    @property
    def why_source(self) -> str:
        """Say why the board cannot be given bytecode, if it cannot."""
        if runtimes.is_too_new_for_bytecode(self.runtime, self.version):
            return "It may not read our .mpy files, so it gets source, which loads slower."
        if not bytecode.available():
            return "mpy-cross is not installed here, so the board gets source, which loads slower."
        return ""

    def profile(self, chosen: profile_file.Profile | None) -> profile_file.Profile:
        """The profile that the user chose, or else the board's own, with its pins checked."""
        if self.runtime == "micropython" and self.chip and not self.is_rp2:
            raise UserError(
                f"on MicroPython the game needs an RP2040 or RP2350: for {self.board_id}, "
                f"look for CircuitPython at {RUNTIMES['circuitpython'].downloads}"
            )
        profile = chosen or profile_file.for_board(self.board_id)
        if profile is None:
            raise UserError(
                f"no profile is known for {self.board_id or 'this board'}: "
                f"give --board with {', '.join(profile_file.names())} or your own profile file"
            )
        board_id = profile_file.board_id(self.board_id)
        # Profiles use CircuitPython's names for pins, which only CircuitPython can confirm.
        if self.pins and (self.runtime == "circuitpython" or board_id not in PINOUTS):
            profile.check_pins(self.pins, self.board_id)
        return profile_file.fitted(profile, board_id)


def chip_of(machine: str) -> str:
    """Return the chip from the runtime's words for a board: "Raspberry Pi Pico with rp2040"."""
    return machine.rpartition(" with ")[2].strip().lower()
