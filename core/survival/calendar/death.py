"""Death, the memorial, and those who come after."""

from __future__ import annotations

from struct import pack, unpack_from
from typing import TYPE_CHECKING, Final

from core.survival.calendar import creation
from core.survival.mechanics import inventory
from core.survival.state.campaign import GRAVE_SIZE
from core.survival.state.fields import wipe
from core.survival.terms import balance, tallies

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign

_GRAVE: Final = ">BBBH"  # name, background, cause, day


def memorial(game: Campaign) -> list[tuple[int, ...]]:
    """Return the name, background, cause and day of the latest deaths, newest first."""
    graves = game.graves
    return [
        unpack_from(_GRAVE, graves, at) for at in range(0, len(graves), GRAVE_SIZE) if graves[at]
    ]


def answer(game: Campaign, arg: int) -> None:
    """Bury the actor, leaving their gear where it fell."""
    survivor = game.actor
    for slot in survivor.pack.filled():
        inventory.drop(game, survivor, slot)
    grave = pack(_GRAVE, survivor.name, survivor.background, survivor.cause, game.day)
    game.graves[:] = grave + bytes(game.graves[:-GRAVE_SIZE])
    game.tally(tallies.DEATHS, 1)
    wipe(survivor.data)
    game.muster()
    if not game.party:
        game.foes = 0
        # Else a line of the willing dead, each fresh for a day, could build anything.
        wipe(game.progress)
        if game.has_base:
            game.here = game.came_from = game.base


def send_successors(game: Campaign) -> None:
    """Fill the empty seats. A newcomer's Supplies come out of the stash, as far as it goes."""
    for survivor in game.survivors:
        if not survivor.name:
            inventory.consume((game.stash,), balance.STACK)
            creation.arrive(game, survivor, tuple([grave[0] for grave in memorial(game)]))
