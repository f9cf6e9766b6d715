"""The LED and the console. firmware.ports.Distress describes each function."""

import sys
import time

from machine import Pin


def flash(pin: str, seconds: float) -> None:
    led = Pin(pin, Pin.OUT, value=1)
    time.sleep(seconds)
    led.off()


def print_error(error: Exception) -> None:
    sys.print_exception(error)
