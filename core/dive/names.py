"""The dive's vocabulary. Saves hold these numbers, so they never change."""

from __future__ import annotations

from typing import Final

FIRST_ROSTER: Final = 100  # the Descent's rosters are numbered as dives, from here
BEATS: Final = 3
MAX_SLOTS: Final = 6
NO_SLOT: Final = 7

# Kinds of card, and their letters in the notation.
GAP: Final = 0
MOB: Final = 1
WARDEN: Final = 2
TRIPWIRE: Final = 3
SHREDDER: Final = 4
SENTRY: Final = 5
WATCHDOG: Final = 6
PIN: Final = 7
DAEMON: Final = 8
MUTEX: Final = 9
ECHO: Final = 10
CRON: Final = 11
LEECH: Final = 12
WORM: Final = 13
ROTOR: Final = 14

KINDS: Final = 15
LETTERS: Final = ".MWTXSGPDUECLOR"

# The rule of a row. Under all but the first, worms and rotors stir.
STILL: Final = 0
RESTLESS: Final = 1
SEESAW: Final = 2  # the ends trade places on every red
CAROUSEL: Final = 3  # the row turns on every red
RELAY: Final = 4  # a kill wakes the card on its right
THRONE: Final = 5  # a carousel, on which the warden must die last

# Scripts. Each is also the verb that runs it.
SCAN: Final = 0
HIBERNATE: Final = 1
BREACH: Final = 2
MOVE: Final = 3

SCRIPTS: Final = 4

# Ways to cast BREACH that are paid for with a second script.
CONDENSE: Final = 4
SILENT: Final = 5
FAST: Final = 6
PERMANENT: Final = 7

# Verbs with no target.
RECYCLE: Final = 8
STALL: Final = 9
UPGRADE: Final = 10

# What a dive may grant: the paid casts above, and these.
GENTLE_JAM: Final = 0  # a jam ends without flipping its card
DEEP_SCAN: Final = 1  # SCAN reaches past the edges
SHIELD: Final = 2  # sideways cards hear nothing
LADDERS: Final = 3  # RAM buys rungs

# No moves, but ways to enter many: see `choices`.
KILL: Final = 11
SWEEP: Final = 12

# Where a script is.
READY: Final = 0
SPENT: Final = 1
HELD: Final = 2

# Results.
NO_DIVE: Final = 0
PLAYING: Final = 1
WON: Final = 2
EXECUTED: Final = 3
TRACED: Final = 4

# Why a card flipped.
BY_TICK: Final = 1
BY_JAM: Final = 2
BY_WARDEN: Final = 3
BY_CHAIN: Final = 4
BY_SENTRY: Final = 5
BY_WATCHDOG: Final = 6
BY_PIN: Final = 7
BY_MUTEX: Final = 8
BY_ECHO: Final = 9
BY_CRON: Final = 10
BY_WORM: Final = 11  # a card was to die beside it
BY_TOUCH: Final = 12  # a worm was to die beside a living card
BY_ROTOR: Final = 13
BY_THRONE: Final = 14
# A table holds only those. `autopsy` tells these apart from them.
BY_SLIDE: Final = 15  # a pin, when the row closed up
BY_RELAY: Final = 16
BY_SHREDDER: Final = 17  # the tick's cover was torn off on that very beat
BY_TORN_COVER: Final = 18  # it was torn off earlier in the cycle
BY_TORN_SENTRY: Final = 19
BY_TORN_PIN: Final = 20
BY_TORN_WIRE: Final = 21
BY_TORN_SHIELD: Final = 22  # a death set off a card whose jam would have kept it quiet

# Events: the steps of a beat that a player can see.
PLAYED: Final = 0
ALERTED: Final = 1
SHREDDED: Final = 2
COVERED: Final = 3
RED: Final = 4
KILLED: Final = 5
CALMED: Final = 6
STRAIGHTENED: Final = 7
RETURNED: Final = 8
FLIPPED: Final = 9
CLEARED: Final = 10
FOUND: Final = 11
CLOSED_UP: Final = 12
RESTARTED: Final = 13
DRAINED: Final = 14
LEAPT: Final = 15
TURNED: Final = 16
TRADED: Final = 17
WOKEN: Final = 18
