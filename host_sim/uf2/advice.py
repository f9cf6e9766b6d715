"""What to tell whoever is about to drag a joined file onto a board."""

from host_sim.bundle import launcher
from host_sim.uf2.layouts import Layout

_BOOT_DRIVES = {"RP2040": "RPI-RP2", "RP2350": "RP2350"}


def lines(runtime: str, layout: Layout) -> list[str]:
    """Say how to do it, and what it erases."""
    how = f"{layout.to_boot_drive}, and drag the file onto the drive {_BOOT_DRIVES[layout.chip]}."
    erases = "That replaces all the files on the board."
    if runtime == "circuitpython":
        return [how, f"{erases} A save made there on CircuitPython is kept.", launcher.WAY_BACK]
    return [how, f"{erases} The save goes too: to keep one, use `thirdbeat save pull` first."]
