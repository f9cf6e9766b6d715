"""The LED and the console. firmware.ports.Distress describes each function."""

import time
import traceback

import board
from digitalio import DigitalInOut


def flash(pin: str, seconds: float) -> None:
    # A Pico W's LED is on its radio chip, and of all the modules only digitalio takes that pin.
    led = DigitalInOut(getattr(board, pin))
    led.switch_to_output(True)
    time.sleep(seconds)
    led.value = False
    led.deinit()


def print_error(error: Exception) -> None:
    print("".join(traceback.format_exception(error)), end="")
