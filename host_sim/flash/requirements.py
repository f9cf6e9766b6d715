"""What the game asks of a board. All that can be found out is checked before any write."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import NoReturn

from host_sim.flash.identity import Identity
from host_sim.profiles import needs
from host_sim.profiles.profile import Profile
from host_sim.support.errors import UserError

LEAST_FREE_HEAP = 90 * 1024  # at the prompt
BOARDS_THAT_PLAY = "use a board with an RP2040 or RP2350, such as a Pico"

_GAME_MODULES = {
    "circuitpython": ("gc", "microcontroller", "storage", "struct", "time"),
    "micropython": ("errno", "gc", "struct", "time"),
}


class Nvm(Enum):
    """What a move costs in a board's own memory for saves."""

    APPENDS = "a few bytes; MicroPython's files count as this"
    ERASES = "an erase"
    NONE = "there is too little to hold a save"


@dataclass(frozen=True)
class Findings:
    """What is known of a board. The defaults find no fault.

    `gpio` is for RP2 boards, and numbers each pin's name. `displays` is None if it is unknown,
    and empty if there is no `board.DISPLAY`.
    """

    nvm: Nvm = Nvm.APPENDS
    missing_modules: Collection[str] = ()
    has_long_integers: bool = True
    free_heap: int | None = None
    gpio: Mapping[str, int] | None = None
    displays: tuple[needs.Display, ...] | None = None


def modules(profile: Profile, runtime: str) -> list[str]:
    """List the runtime's own modules that the game imports."""
    return sorted({*_GAME_MODULES[runtime], *needs.modules(profile, runtime)})


def check(board: Identity, profile: Profile, found: Findings) -> None:
    """Refuse a board on which the game would stay dark."""
    if found.free_heap is not None and found.free_heap < LEAST_FREE_HEAP:
        refuse(
            board,
            f"has {found.free_heap // 1024} KB of memory free, "
            f"and the game needs {LEAST_FREE_HEAP // 1024}",
        )
    if not found.has_long_integers:
        refuse(board, "has no long integers")
    if found.missing_modules:
        refuse(board, f"was built without {', '.join(found.missing_modules)}")
    if found.gpio is not None:
        needs.check_rp2_pins(profile, found.gpio, board.board_id)
    if found.displays is not None:
        needs.check_display(profile, next(iter(found.displays), None), board.board_id)


def refuse(board: object, lack: str) -> NoReturn:
    """Refuse a board that no step of the user's can mend."""
    raise UserError(f"{board} {lack}: {BOARDS_THAT_PLAY}")


def cost_of_saving(nvm: Nvm, has_ring: bool) -> str:
    """Say what the player should know about saves on this board, if anything."""
    if nvm is Nvm.NONE:
        return "This board has too little nvm for a save: the game plays, but keeps nothing."
    if nvm is Nvm.APPENDS or has_ring:
        return ""
    return (
        "The drive has no room for the save's log. "
        "So every move erases this chip's nvm, which may wear out after 10,000."
    )
