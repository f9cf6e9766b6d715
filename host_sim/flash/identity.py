"""What a board says about itself, and the profile that follows from it."""

from collections.abc import Collection
from dataclasses import dataclass

from host_sim.profiles import profile_file
from host_sim.profiles.pinouts import PINOUTS
from host_sim.support.errors import UserError


@dataclass(frozen=True)
class Runtime:
    title: str
    oldest: tuple[int, int]
    newest: tuple[int, int]  # that is known to read our .mpy files
    downloads: str


RUNTIMES = {
    "circuitpython": Runtime(
        "CircuitPython", (9, 0), (10, 99), "https://circuitpython.org/downloads"
    ),
    "micropython": Runtime("MicroPython", (1, 24), (1, 29), "https://micropython.org/download"),
}


@dataclass(frozen=True)
class Identity:
    """`pins` is empty, and `board_id` too, where they could not be found out."""

    runtime: str
    version: tuple[int, ...]
    board_id: str
    pins: Collection[str] = ()

    def __str__(self) -> str:
        runtime = f"{RUNTIMES[self.runtime].title} {_dotted(self.version)}".strip()
        return f"{runtime} on {self.board_id}" if self.board_id else runtime

    @property
    def needs_source(self) -> bool:
        """A runtime newer than any that we know might refuse our .mpy files."""
        return self.version[:2] > RUNTIMES[self.runtime].newest

    def profile(self, chosen: profile_file.Profile | None) -> profile_file.Profile:
        """The profile that the user chose, or else the board's own, with its pins checked."""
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


def check_runtime(name: str, version: tuple[int, ...]) -> None:
    """Refuse a Python that the game cannot run on."""
    runtime = RUNTIMES.get(name)
    if runtime is None:
        raise UserError(f"the board runs {name}: install CircuitPython or MicroPython on it")
    if version < runtime.oldest:
        raise UserError(
            f"{runtime.title} {_dotted(version)} is too old: "
            f"install {_dotted(runtime.oldest)} or later from {runtime.downloads}"
        )


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
