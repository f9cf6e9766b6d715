"""A Pico under the Waveshare Pico-OLED-1.3, as it is sold: set to SPI."""

BOARD_IDS = (
    "raspberry_pi_pico",
    "raspberry_pi_pico_w",
    "raspberry_pi_pico2",
    "raspberry_pi_pico2_w",
)

DISPLAY = "sh1107"
SCK = "GP10"
MOSI = "GP11"
CS = "GP9"
DC = "GP8"
RESET = "GP12"

# The module prints KEY0 and KEY1 beside them.
BUTTONS = {
    "next": "GP15",
    "a": "GP17",
}

LED = "LED"
