"""The Raspberry Pi Pico RetroGaming System, a kit by YouMakeTech."""

BOARD_IDS = (
    "raspberry_pi_pico",
    "raspberry_pi_pico_w",
    "raspberry_pi_pico2",
    "raspberry_pi_pico2_w",
)

DISPLAY = "ssd1306"
SDA = "GP14"
SCL = "GP15"

BUTTONS = {
    "up": "GP2",
    "down": "GP3",
    "left": "GP4",
    "right": "GP5",
    "a": "GP6",
    "b": "GP7",
}

SPEAKER = "GP18"
LED = "LED"
