"""Where each board that we know keeps its files, in bytes from the start of its flash.

CircuitPython: CIRCUITPY_FIRMWARE_SIZE, then a sector of nvm, then the drive, to the end of the
chip that the board's mpconfigboard.mk names. MicroPython: the last MICROPY_HW_FLASH_STORAGE_BYTES.
"""

KB = 1024
MB = 1024 * KB


class Layout:
    """One board. `name` is as the runtimes' banners give it, but for spaces and case."""

    def __init__(
        self,
        board_id: str,
        name: str,
        chip: str,
        flash_size: int,
        circuitpython_disk_at: int,
        micropython_disk_at: int | None = None,
        to_boot_drive: str = "Hold BOOTSEL while you plug the board in",
    ) -> None:
        self.board_id = board_id
        self.name = name
        self.chip = chip
        self.flash_size = flash_size
        self.to_boot_drive = to_boot_drive
        self._disks_at = {
            "circuitpython": circuitpython_disk_at,
            "micropython": micropython_disk_at,
        }

    def disk_at(self, runtime: str) -> int | None:
        return self._disks_at[runtime]


LAYOUTS = (
    Layout("raspberry_pi_pico", "Raspberry Pi Pico", "RP2040", 2 * MB, MB, 640 * KB),
    Layout("raspberry_pi_pico_w", "Raspberry Pi Pico W", "RP2040", 2 * MB, 1540 * KB, 1200 * KB),
    Layout("raspberry_pi_pico2", "Raspberry Pi Pico 2", "RP2350", 4 * MB, MB, MB),
    Layout("raspberry_pi_pico2_w", "Raspberry Pi Pico 2 W", "RP2350", 4 * MB, 1540 * KB, 1536 * KB),
    Layout(
        "adafruit_macropad_rp2040",
        "Adafruit MacroPad RP2040",
        "RP2040",
        8 * MB,
        MB,
        to_boot_drive="Press the knob down while you plug the board in",
    ),
    Layout("adafruit_feather_rp2040", "Adafruit Feather RP2040", "RP2040", 8 * MB, MB, MB),
    Layout(
        "pimoroni_picosystem",
        "Pimoroni PicoSystem",
        "RP2040",
        16 * MB,
        MB,
        to_boot_drive="Plug the board in, hold X while you switch it on",
    ),
    Layout("pajenicko_picopad", "Pajenicko Picopad", "RP2040", 2 * MB, 1540 * KB),
)


def named(name: str) -> Layout | None:
    """Find a board by the name in a runtime's banner."""

    def plain(text: str) -> str:
        return text.replace(" ", "").lower()

    return {plain(layout.name): layout for layout in LAYOUTS}.get(plain(name))
