"""A new campaign, and new survivors."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import rng
from core.survival.mechanics import dealing
from core.survival.state import cards, columns, legacy, tables
from core.survival.state.fields import wipe
from core.survival.terms import balance, events, modes, named_rows, phases, sizes

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign, Table
    from core.survival.state.survivor import Survivor


def begin(
    game: Campaign,
    entropy: bytes,
    mode: int = modes.STANDARD,
    seats: int = 1,
    start: int = 0,
    past: bytearray | None = None,
) -> None:
    """Replace whatever was saved with a new campaign, waiting for its first Domain point.

    `past` is what `legacy` has kept of earlier ones.
    """
    set_table(game, entropy, seats)
    game.edition, game.mode, game.start = sizes.EDITION, mode, start
    game.day = game.week = 1
    game.refresh()
    if past:
        legacy.hand_down(past, game)
    dealing.deal_map(game)


def set_table(table: Table, entropy: bytes, seats: int) -> None:
    """Shuffle a new Draw Deck and fill the seats."""
    if not 1 <= seats <= sizes.MOST_SEATS:
        raise ValueError(seats)
    wipe(table.data)
    rng.seed(table.section, sizes.GENERATOR_AT, entropy)
    table.seats = seats
    table.refresh()
    cards.reshuffle(table)
    for survivor in table.survivors:
        arrive(table, survivor)
    table.ask(phases.CREATE, table.survivors[0])
    table.told()


def arrive(table: Table, survivor: Survivor, mourned: tuple[int, ...] = ()) -> None:
    """Seat a new survivor with a drawn background, its gear, and a name not in use or `mourned`."""
    taken = tuple([other.name for other in table.survivors]) + mourned
    wipe(survivor.data)
    names = [name for name in range(1, tables.count(tables.NAMES)) if name not in taken]
    survivor.name = names[cards.pick(table, len(names))]
    survivor.background = background = tables.column("backgrounds.cards")[cards.draw(table)]
    survivor.domains[:] = tables.column("backgrounds.domains", background)
    survivor.point_due = True
    for item in tables.column("backgrounds.gear", background):
        survivor.pack.add(item, columns.ITEM_USES[item], 1)
    survivor.pack.add(named_rows.SUPPLIES, balance.STACK, 1)
    survivor.refresh(table)
    table.muster()
    survivor.tell(events.ARRIVED)


def answer(table: Table, domain: int) -> None:
    """Add the actor's extra Domain point, and start their first day."""
    survivor = table.actor
    survivor.domains[domain] = min(survivor.domains[domain] + 1, balance.MAX_DOMAIN)
    survivor.point_due = False
    survivor.ap = survivor.max_ap()
    survivor.grit = survivor.max_grit()
    cards.draw_focus(table, survivor, survivor.focus_points())
