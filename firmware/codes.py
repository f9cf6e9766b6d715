"""Values that the loop, the adapters and the display controllers agree on."""

from typing import Final

NOTHING: Final = -1  # no key event, or no button

# CircuitPython's ticks wrap at 2**29, first after 65 s, and MicroPython's at 2**30.
# A difference under this mask is right on both, and never becomes a long integer.
TICKS_MASK: Final = 0x1FFFFFFF

SETTLE_MS: Final = 35  # a worn switch chatters for 30, and a scan may see the end of that late
PULL_MS: Final = 10  # for a pin's pull to charge any capacitor
ASLEEP_REST_MS: Final = 25

# Why the program has started, if not for power or a restart.
FALLING_ASLEEP: Final = 0xB3  # a value that another program is unlikely to leave in sleep memory
WAKING: Final = 1
# Places in CircuitPython's sleep memory, which outlasts a reset.
SLEEP_MARK_AT: Final = 0
BROWN_OUTS_AT: Final = 1

FULL_CONTRAST: Final = 0xCF  # the brightest setting
FAINTEST_BACKLIGHT: Final = 11  # of that: a backlight goes out where an OLED still glows

FIRST_ADDRESS: Final = 0x3C
SECOND_ADDRESS: Final = 0x3D
I2C_HERTZ: Final = 400_000  # the most that the controllers' data sheets allow
SPI_HERTZ: Final = 4_000_000  # the most for the slowest, the SH1106

# Commands that the OLED controllers have in common.
SET_COLUMN_LOW: Final = 0x00
SET_COLUMN_HIGH: Final = 0x10
SET_CONTRAST: Final = 0x81
DISPLAY_OFF: Final = 0xAE
DISPLAY_ON: Final = 0xAF
SET_PAGE: Final = 0xB0
