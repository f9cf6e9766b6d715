"""What the desktop knows about the microcontroller boards: pin names, as CircuitPython has them."""

from collections.abc import Mapping
from dataclasses import dataclass

RADIO = -1  # in place of a number: a pin of a Pico W's radio chip, which can only switch


@dataclass(frozen=True)
class Screen:
    """A display that is part of the board. `gpio` has the pin of SCK, DC and so on."""

    controller: str
    size: tuple[int, int]
    gpio: Mapping[str, int]


@dataclass(frozen=True)
class Pinout:
    """One RP2040 or RP2350 board. Names with the same number are the same pin."""

    gpio: Mapping[str, int]
    micropython_name: str | None = None
    screen: Screen | None = None


def _numbered(prefix: str, numbers: range) -> dict[str, int]:
    return {f"{prefix}{number}": number for number in numbers}


_ANALOG = {"A0": 26, "A1": 27, "A2": 28, "A3": 29}
_PICO_W = {
    **_numbered("GP", range(23)),
    **_numbered("GP", range(26, 29)),
    **_ANALOG,
    **{"GP26_A0": 26, "GP27_A1": 27, "GP28_A2": 28},
    "LED": RADIO,
}
_PICO = _PICO_W | _numbered("GP", range(23, 26)) | {"LED": 25}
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
_PICOSYSTEM = {
    **{"GP0": 0, "TX": 0, "GP1": 1, "RX": 1, "AUDIO": 11, "LED_G": 13, "LED_R": 14, "LED_B": 15},
    **{"SW_Y": 16, "SW_X": 17, "SW_A": 18, "SW_B": 19},
    **{"SW_DOWN": 20, "SW_RIGHT": 21, "SW_LEFT": 22, "SW_UP": 23},
}
_PICOPAD = {
    **_numbered("GP", range(23)),
    **_numbered("GP", range(26, 29)),
    **{"D0": 26, "D1": 14, "D2": 1, "D3": 0, "D4": 27, "D5": 28, "A0": 26, "A1": 27, "A2": 28},
    **{"TX": 0, "RX": 1, "SDA": 0, "SCL": 1, "AUDIO": 15, "LED": 22},
    **{"SW_B": 6, "SW_A": 7, "SW_Y": 8, "SW_X": 9},
    **{"SW_RIGHT": 2, "SW_LEFT": 3, "SW_UP": 4, "SW_DOWN": 5},
}


def _on_spi(controller: str, size: tuple[int, int], *gpio: int) -> Screen:
    wires = ("SCK", "MOSI", "CS", "DC", "RESET")
    return Screen(controller, size, dict(zip(wires, gpio, strict=True)))


PINOUTS = {
    "raspberry_pi_pico": Pinout(_PICO, "Raspberry Pi Pico"),
    "raspberry_pi_pico_w": Pinout(_PICO_W, "Raspberry Pi Pico W"),
    "raspberry_pi_pico2": Pinout(_PICO, "Raspberry Pi Pico2"),
    "raspberry_pi_pico2_w": Pinout(_PICO_W, "Raspberry Pi Pico 2 W"),
    "adafruit_macropad_rp2040": Pinout(
        _MACROPAD, screen=_on_spi("sh1106", (128, 64), 26, 27, 22, 24, 23)
    ),
    "adafruit_feather_rp2040": Pinout(_FEATHER),
    "pimoroni_picosystem": Pinout(_PICOSYSTEM, screen=_on_spi("st7789", (240, 240), 6, 7, 5, 9, 4)),
    "pajenicko_picopad": Pinout(_PICOPAD, screen=_on_spi("st7789", (320, 240), 18, 19, 21, 17, 20)),
}


def is_i2c_pair(sda: int, scl: int) -> bool:
    """Say whether one I2C block of an RP2040 or RP2350 reaches both pins."""
    return (sda % 4, scl % 4) in ((0, 1), (2, 3))


def is_spi_pair(sck: int, mosi: int) -> bool:
    """Say whether one SPI block reaches both pins. The two blocks take turns, eight pins each."""
    return (sck % 4, mosi % 4) == (2, 3) and sck // 8 % 2 == mosi // 8 % 2
