"""Whether the GM table can be continued, and all that a campaign shares with it."""

from __future__ import annotations

from core.survival import gm
from core.survival.soundness import open_check, sheets
from core.survival.state import tables
from core.survival.state.campaign import Table
from core.survival.terms import actions, domains, phases, sizes


def is_sound(section: bytearray) -> bool:
    """Check the GM table."""
    table = Table(bytearray(len(section)))
    return (
        take_in(table, section)
        and table.phase in (phases.MAP, phases.CHECK, phases.CREATE)
        and len(table.party) == table.seats
        and table.check_action in (0, actions.CALLED)
        and table.check_seat < table.seats
        and table.outcome <= gm.FLIPPED
        and (not table.drawn or sheets.are_cards([table.drawn]))
        and table.read_out < len(tables.column("encounters.when"))
        and (not table.reading or bool(table.read_out and table.phase == phases.MAP))
    )


def take_in(blank: Table, section: bytearray) -> bool:
    """Fill a blank table or campaign from a section, if its seats, deck and check are sound."""
    # Every seat is laid before the bytes arrive, since laying one looks up the perks that it names.
    blank.seats = sizes.MOST_SEATS
    blank.refresh()
    blank.data[:] = section
    if not (
        max(blank.seat, blank.turn) < blank.seats <= sizes.MOST_SEATS
        and blank.check_domain < domains.DOMAINS
        and blank.event < tables.count(tables.EVENTS)
        and not max(blank.deck) >> domains.DOMAINS  # a bit for each suit
        and 0 < blank.cards_left == sum([bin(suits).count("1") for suits in blank.deck])
    ):
        return False
    for survivor in blank.survivors:
        if not sheets.is_sound(survivor):
            return False
    blank.refresh()
    if blank.phase == phases.CHECK:
        return open_check.is_sound(blank)
    return not (blank.check_action or blank.helper)
