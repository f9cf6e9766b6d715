"""Finds a board's serial port, and explains one that will not open."""

import errno
import sys

import serial
from serial.tools import list_ports

from host_sim.support.errors import UserError

# Other USB serial devices are left alone: Ctrl-C and Ctrl-D may mean anything to them.
BOARD_MAKERS = {0x2E8A: "Raspberry Pi", 0x239A: "Adafruit", 0xF055: "MicroPython"}
OTHER_BOARDS = {(0x16D0, 0x08C8): "PicoSystem"}  # under a maker's id that many firms share
DEBUG_PROBES = {(0x2E8A, 0x0004), (0x2E8A, 0x000C)}
HELP = "anything that `mpremote connect` accepts (default: the one board on USB)"
CONNECT_ADVICE = (
    "wake it with a button, plug it in with a data cable, and if it shows up as RPI-RP2 or RP2350, "
    "copy a CircuitPython or MicroPython UF2 file onto that drive first"
)


def resolve(port: str | None) -> str:
    """Turn whatever `mpremote connect` accepts into a device or URL. None finds the one board."""
    if not port or port == "auto":
        return _only_board()
    if port.startswith("id:"):
        for device in sorted(list_ports.comports()):
            if device.serial_number == port.removeprefix("id:"):
                return device.device
        raise UserError(f"no board has the serial number {port[3:]}: check `mpremote devs`")
    return port.removeprefix("port:")


def explain_failure(port: str) -> str:
    """Say why `port` will not open, with the remedy. mpremote keeps the cause to itself."""
    try:
        serial.serial_for_url(port, baudrate=115200, exclusive=True).close()
    except OSError as error:
        # Windows reports a port that another program holds as "access is denied".
        if error.errno in (errno.EBUSY, errno.EAGAIN) or "PermissionError(" in str(error):
            return (
                f"{port} is busy: close the program that is using it, "
                "such as Thonny, Mu or a serial terminal"
            )
        if error.errno in (errno.EACCES, errno.EPERM):
            return f"no permission to open {port}: {_permission_advice(port)}"
    return f"no board at {port}: check the port's name and the cable, or leave out --port"


def _permission_advice(port: str) -> str:
    group = "dialout"
    if sys.platform != "win32":
        import grp
        import os

        if os.path.exists(port) and (owner := os.stat(port).st_gid):
            group = next((each.gr_name for each in grp.getgrall() if each.gr_gid == owner), group)
    return f"run `sudo usermod -aG {group} $USER`, then log out and in again"


def _only_board() -> str:
    devices = [device for device in sorted(list_ports.comports()) if device.vid is not None]
    boards: dict[str, str] = {}
    for device in devices:
        ids = (device.vid, device.pid)
        if ids in OTHER_BOARDS or (device.vid in BOARD_MAKERS and ids not in DEBUG_PROBES):
            # A board may have a second port for data, which comes after its console.
            boards.setdefault(device.serial_number or device.device, device.device)
    if len(boards) > 1:
        raise UserError(
            f"{len(boards)} boards are connected ({', '.join(boards.values())}): "
            "choose one with --port"
        )
    if not boards and devices:
        others = ", ".join(device.device for device in devices)
        raise UserError(f"no board found: if it is {others}, give --port; else {CONNECT_ADVICE}")
    if not boards:
        raise UserError(f"no board found: {CONNECT_ADVICE}")
    return next(iter(boards.values()))
