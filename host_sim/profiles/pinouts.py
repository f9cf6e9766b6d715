"""What the desktop knows about the microcontroller boards: pin names, as CircuitPython has them."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Pinout:
    """One board. Names with the same number are the same pin."""

    gpio: Mapping[str, int]
    micropython_name: str | None = None
    built_in_display: str | None = None


def _numbered(prefix: str, numbers: range) -> dict[str, int]:
    return {f"{prefix}{number}": number for number in numbers}


_ANALOG = {"A0": 26, "A1": 27, "A2": 28, "A3": 29}
_PICO_W = {
    **_numbered("GP", range(23)),
    **_numbered("GP", range(26, 29)),
    **_ANALOG,
    **{"GP26_A0": 26, "GP27_A1": 27, "GP28_A2": 28},
    "LED": 25,  # really on the radio chip, but no other name reaches it either
}
_PICO = _PICO_W | _numbered("GP", range(23, 26))
_MACROPAD = {
    **_numbered("KEY", range(1, 13)),
    **{"BUTTON": 0, "ENCODER_SWITCH": 0, "LED": 13, "SPEAKER_ENABLE": 14, "SPEAKER": 16},
    **{"ENCODER_A": 17, "ROTA": 17, "ENCODER_B": 18, "ROTB": 18, "SDA": 20, "SCL": 21},
}
_FEATHER = {
    **_ANALOG,
    **_numbered("D", range(9, 14)),
    **{"D0": 1, "RX": 1, "D1": 0, "TX": 0, "D4": 6, "D5": 7, "D6": 8, "D24": 24, "D25": 25},
    **{"SDA": 2, "SCL": 3, "BUTTON": 4, "BOOT": 4, "LED": 13, "SCK": 18, "MOSI": 19, "MISO": 20},
}

PINOUTS = {
    "raspberry_pi_pico": Pinout(_PICO, "Raspberry Pi Pico"),
    "raspberry_pi_pico_w": Pinout(_PICO_W, "Raspberry Pi Pico W"),
    "raspberry_pi_pico2": Pinout(_PICO, "Raspberry Pi Pico2"),
    "raspberry_pi_pico2_w": Pinout(_PICO_W, "Raspberry Pi Pico 2 W"),
    "adafruit_macropad_rp2040": Pinout(_MACROPAD, built_in_display="sh1106"),
    "adafruit_feather_rp2040": Pinout(_FEATHER),
}


def is_i2c_pair(sda: int, scl: int) -> bool:
    """Say whether one I2C block of an RP2040 or RP2350 reaches both pins."""
    return (sda % 4, scl % 4) in ((0, 1), (2, 3))
