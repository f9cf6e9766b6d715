"""The Pimoroni PicoSystem, with its 240x240 colour screen."""

BOARD_IDS = ("pimoroni_picosystem",)

DISPLAY = "displayio"

BUTTONS = {
    "up": "SW_UP",
    "down": "SW_DOWN",
    "left": "SW_LEFT",
    "right": "SW_RIGHT",
    "a": "SW_A",
    "b": "SW_B",
}

SPEAKER = "AUDIO"
LED = "LED_R"
