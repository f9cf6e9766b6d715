"""An Adafruit Feather RP2040 under the 128x64 OLED FeatherWing."""

BOARD_IDS = ("adafruit_feather_rp2040",)

DISPLAY = "sh1107"
SDA = "SDA"
SCL = "SCL"

# From top to bottom; the wing prints A, B and C beside them.
BUTTONS = {
    "previous": "D9",
    "a": "D6",
    "next": "D5",
}

SPEAKER = None
SPEAKER_ENABLE = None
LED = "LED"
