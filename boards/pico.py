"""A Raspberry Pi Pico, Pico 2 or W model, with an I2C OLED, six buttons and an optional piezo."""

BOARD_IDS = (
    "raspberry_pi_pico",
    "raspberry_pi_pico_w",
    "raspberry_pi_pico2",
    "raspberry_pi_pico2_w",
)

DISPLAY = "ssd1306"
SDA = "GP4"
SCL = "GP5"

BUTTONS = {
    "up": "GP10",
    "down": "GP11",
    "left": "GP12",
    "right": "GP13",
    "a": "GP14",
    "b": "GP15",
}

SPEAKER = "GP16"
SPEAKER_ENABLE = None
LED = "LED"
