"""The Pajenicko Picopad, with its 320x240 colour screen."""

BOARD_IDS = ("pajenicko_picopad",)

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
LED = "LED"
