"""Whom each of a party's events is about."""

from __future__ import annotations

from typing import Final

from core.survival.state.survivor import Event
from core.survival.terms import events

# Events that befall one survivor and fill a page, which must say whose it is.
_PAGES: Final = bytes(
    (
        events.FOUND,
        events.COLLAPSED,
        events.WOUNDED,
        events.SCARRED,
        events.AFFLICTED,
        events.STARVED,
        events.SWEPT,
        events.AUGMENTED,
    )
)
# Those that befall one survivor in passing. The rest befall the whole party.
_ASIDES: Final = bytes(
    (
        events.CHECKED,
        events.SUPPLIED,
        events.HIT,
        events.COUNTERED,
        events.SUFFERED,
        events.PULLED,
        events.BLOCKED,
        events.CURED,
        events.HEALED,
        events.BROKE,
        events.NOTED,
    )
)


def attribute(happened: list[Event], holder: int) -> list[Event]:
    """Tell once what befalls several alike, and name survivors only where it is needed.

    An event's seat becomes `~mask`, with a bit for each to be named: no seat is negative.
    """
    eaten = sum([event.a for event in happened if event.kind == events.ATE])
    told = [Event(events.ATE, ~0, eaten)] if eaten else []
    subject = 0 if eaten else 1 << holder
    for kind, seat, a, b in happened:
        alike = [one.seat for one in happened if (one.kind, one.a, one.b) == (kind, a, b)]
        if kind in (events.ATE, events.ASSISTED) or seat != alike[0]:
            continue
        who = sum([1 << other for other in set(alike)])
        named = kind in _PAGES or (kind in _ASIDES and who != subject)
        if named:
            subject = who
        told.append(Event(kind, ~who if named else ~0, a, b))
    return told
