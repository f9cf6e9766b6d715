"""How soon a row could be clear, at the very best. The solver prunes by it; the review cites it."""

from __future__ import annotations

from core.dive import layout, names, table
from core.dive.beat import TICK_AGE
from core.dive.names import BEATS


def beats_left(state: bytearray) -> int:
    return table.trace(state) * BEATS - table.beats_played(state)


def fewest_beats(state: bytearray) -> int:
    """Return a number of beats that no clear can beat, whatever the cards are."""
    living = table.living(state)
    if not living:
        return 0
    ages = [table.cast_age(state, slot) for slot in living]
    uncast = ages.count(0)
    scripts = [script for script, _ in table.hand(state)]
    breaches = scripts.count(names.BREACH)
    if table.has_power(state, names.FAST):
        # A BREACH is busy for two beats a kill, so two of them can kill on every beat.
        return uncast + (len(living) if breaches == 1 else 1)
    to_red = BEATS + 1 - table.beat(state)
    if breaches == 1:
        # One kill a red, and this red's only if a cast can ripen in time.
        ripens_in = 2 if table.has_power(state, names.CONDENSE) else 3
        misses_red = max(ages) + to_red < ripens_in
        return to_red + BEATS * (len(living) - 1 + misses_red)
    # Every tick to come needs a jam. Each cast and jam takes a beat; each script runs once a cycle.
    unjammed = [slot for slot in living if not table.is_sideways(state, slot)]
    jams = len([slot for slot in unjammed if table.cast_age(state, slot) < TICK_AGE])
    later_jams = jams - state[layout.HAND + names.HIBERNATE]
    cycles = max(
        (len(living) - 1) // breaches,
        -(-later_jams // scripts.count(names.HIBERNATE)),
        -(-(uncast + jams - to_red) // BEATS),
    )
    return to_red + BEATS * cycles
