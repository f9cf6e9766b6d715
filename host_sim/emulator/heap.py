"""Takes memory away, since a cut-down build of a runtime has more than the stock one."""

# What `gc.mem_free()` gives on a Pico's stock build as a program starts (docs/emulator.md).
STOCK_PICO = {"circuitpython": 160_000, "micropython": 241_520}


def capping(free: int) -> str:
    """Return statements that leave at most `free` bytes, for as long as their globals last."""
    # In two steps, since CircuitPython spends up to a twentieth more on keeping track of the first.
    spare = f"max(0, gc.mem_free() - {free})"
    return (
        f"import gc\ngc.collect()\n_ballast = bytearray({spare} * 9 // 10)\n"
        f"gc.collect()\n_more_ballast = bytearray({spare})\n"
    )
