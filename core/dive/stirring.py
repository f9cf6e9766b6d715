"""How a row of the Descent's depths fights back: its worm, its rotor and its named rule."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.dive import layout, names, table
from core.dive.names import NO_SLOT

if TYPE_CHECKING:
    from core.dive.beat import Beat


def resist(beat: Beat, slot: int) -> None:
    """Flip a card, if the one in `slot` cannot be killed where it lies."""
    living = table.living(beat.state)
    if neighbours := beat.neighbours(slot):
        beat.flip_any([slot], names.WORM, names.BY_TOUCH)
        beat.flip_any(neighbours, names.WORM, names.BY_WORM, slot)
    if slot in (living[0], living[-1]):
        beat.flip_any([slot], names.ROTOR, names.BY_ROTOR)
    if table.rule(beat.state) == names.THRONE and len(living) > 1:
        beat.flip_any([slot], names.WARDEN, names.BY_THRONE)


def answer(beat: Beat) -> None:
    """Once all else in a beat is over, answer each kill that has left a gap, and then red."""
    state = beat.state
    rule = table.rule(state)
    killed = [event.slot for event in beat.events if event.what == names.KILLED]
    for gap in [slot for slot in killed if not table.is_alive(state, slot)]:
        if rule == names.RELAY and table.is_alive(state, gap + 1):
            state[table.card_at(gap + 1)] |= layout.IS_ALERTED
            beat.tell(names.WOKEN, gap + 1)
        worm = beat.find(table.living(state), names.WORM)
        if worm != NO_SLOT:
            state[table.card_at(worm)] |= layout.HAS_LEAPT
            beat.swap(worm, gap)
            beat.tell(names.LEAPT, worm, gap)
        if beat.find(table.living(state), names.ROTOR) != NO_SLOT:
            _turn(beat)
    living = table.living(state)
    if table.beat(state) != names.BEATS or len(living) < 2:
        return
    if rule == names.SEESAW:
        beat.swap(living[0], living[-1])
        beat.tell(names.TRADED, living[0], living[-1])
    elif rule in (names.CAROUSEL, names.THRONE):
        _turn(beat)


def _turn(beat: Beat) -> None:
    """Each card takes the place of the next on its right, and the last goes first. Gaps stay."""
    living = table.living(beat.state)
    for slot in living[1:]:
        beat.swap(living[0], slot)
    beat.tell(names.TURNED, living[0], living[-1])
