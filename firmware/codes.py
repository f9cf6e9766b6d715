"""Numbers that the loop, the adapters and the display controllers agree on."""

from typing import Final

NOTHING: Final = -1  # no key event, or no button

# CircuitPython's ticks wrap at 2**29, first after 65 s, and MicroPython's at 2**30.
# A difference under this mask is right on both, and never becomes a long integer.
TICKS_MASK: Final = 0x1FFFFFFF

SCAN_MS: Final = 10  # longer than a switch bounces
ASLEEP_REST_MS: Final = 25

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
