"""The Adafruit MacroPad RP2040. Its keys are numbered from the top left, three to a row."""

BOARD_IDS = ("adafruit_macropad_rp2040",)

# No I2C pins: the display is built in, on SPI, and CircuitPython brings it up.
DISPLAY = "sh1106"
SDA = None
SCL = None

BUTTONS = {
    "up": "KEY2",
    "down": "KEY5",
    "left": "KEY4",
    "right": "KEY6",
    "a": "KEY12",
    "b": "KEY10",
}

SPEAKER = "SPEAKER"
SPEAKER_ENABLE = "SPEAKER_ENABLE"
LED = "LED"
