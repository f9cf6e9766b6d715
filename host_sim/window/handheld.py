"""What the window needs of a board."""

from io import StringIO
from typing import Protocol

from PIL import Image

from host_sim.profiles.profile import Profile
from host_sim.virtual_board.circuit import Circuit, Traffic


class Handheld(Protocol):
    """A `VirtualBoard`, or the `WatchedBoard` that stands in for one."""

    profile: Profile
    circuit: Circuit
    console: StringIO
    last_frame: Traffic

    @property
    def lit(self) -> bool: ...

    def picture(self) -> Image.Image: ...

    def switch(self, key: str, pressed: bool) -> None: ...

    def wait(self, ms: int) -> None: ...
