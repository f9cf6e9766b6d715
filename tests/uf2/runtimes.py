"""Made-up runtimes that bear the marks of real ones, and a boot ROM to write UF2 files to."""

import struct

XIP = 0x10000000
RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59
ABSOLUTE = 0xE48BFF57
# From each runtime's own sources: name in the banner, family, flash size, start of the files.
BOARDS = {
    ("circuitpython", "raspberry_pi_pico"): ("Raspberry Pi Pico", RP2040, 2, 0x100000),
    ("circuitpython", "raspberry_pi_pico_w"): ("Raspberry Pi Pico W", RP2040, 2, 0x181000),
    ("circuitpython", "raspberry_pi_pico2"): ("Raspberry Pi Pico 2", RP2350, 4, 0x100000),
    ("circuitpython", "raspberry_pi_pico2_w"): ("Raspberry Pi Pico 2 W", RP2350, 4, 0x181000),
    ("circuitpython", "adafruit_macropad_rp2040"): (
        "Adafruit Macropad RP2040",
        RP2040,
        8,
        0x100000,
    ),
    ("circuitpython", "adafruit_feather_rp2040"): ("Adafruit Feather RP2040", RP2040, 8, 0x100000),
    ("circuitpython", "pimoroni_picosystem"): ("Pimoroni PicoSystem", RP2040, 16, 0x100000),
    ("circuitpython", "pajenicko_picopad"): ("Pajenicko PicoPad", RP2040, 2, 0x181000),
    ("micropython", "raspberry_pi_pico"): ("Raspberry Pi Pico", RP2040, 2, 0xA0000),
    ("micropython", "raspberry_pi_pico_w"): ("Raspberry Pi Pico W", RP2040, 2, 0x12C000),
    ("micropython", "raspberry_pi_pico2"): ("Raspberry Pi Pico2", RP2350, 4, 0x100000),
    ("micropython", "raspberry_pi_pico2_w"): ("Raspberry Pi Pico 2 W", RP2350, 4, 0x180000),
    ("micropython", "adafruit_feather_rp2040"): ("Adafruit Feather RP2040", RP2040, 8, 0x100000),
}


def block(address, data, number, count, family):
    fields = (0x0A324655, 0x9E5D5157, 0x2000, address, 256, number, count, family)
    return struct.pack("<8I476sI", *fields, data, 0x0AB16F30)


E10_BLOCK = block(0x10FFFF00, b"\xef" * 256, 0, 2, ABSOLUTE)


def as_uf2(code, family=RP2040):
    pages = [code[at : at + 256] for at in range(0, len(code), 256)]
    return b"".join(
        block(XIP + 256 * number, page, number, len(pages), family)
        for number, page in enumerate(pages)
    )


def runtime_code(runtime, name, disk_at, megabytes=2, version=None):
    """Code that ends part of the way through a sector, as real code does."""
    if runtime == "circuitpython":
        title, tag, address, size = "CircuitPython", b"CP", disk_at, 0x200000 - disk_at
        banner = f"Adafruit CircuitPython {version or '10.2.1'} on 2026-05-13; {name} with rp2040"
    else:
        title, tag, address, size = "MicroPython", b"MP", XIP + disk_at, (megabytes << 20) - disk_at
        banner = f"MicroPython v{version or '1.28.0'} on 2026-04-06\0{name} with RP2040"
    record = b"\7\0" + tag + struct.pack("<4IH", XIP + 256, address, size, 0, 3)
    return (bytes(256) + f"{title}\0{banner}\0".encode() + record).ljust(5 * 1024, b"\x55")


def runtime_file(runtime="circuitpython", board="raspberry_pi_pico", **changes):
    name, family, megabytes, disk_at = BOARDS[runtime, board]
    marks = {"name": name, "disk_at": disk_at, "megabytes": megabytes} | changes
    preface = E10_BLOCK if (runtime, family) == ("micropython", RP2350) else b""
    return preface + as_uf2(runtime_code(runtime, **marks), family)


def drag(content, flash, family):
    """Write a file as the RP2040's ROM does: it erases once for every 16 block numbers."""
    erased, received = set(), set()
    for at in range(0, len(content), 512):
        *magic, flags, address, size, number, count, found = struct.unpack_from("<8I", content, at)
        assert (*magic, content[at + 508 : at + 512]) == (0x0A324655, 0x9E5D5157, b"0o\xb1\n")
        if found != family:
            continue
        assert (flags, size, address % 256) == (0x2000, 256, 0)
        assert len(received) < count, "the ROM has already restarted"
        place = address - XIP
        assert 0 <= place < len(flash)
        if number // 16 not in erased:
            erased.add(number // 16)
            sector = place - place % 4096
            flash[sector : sector + 4096] = b"\xff" * 4096
        cells = int.from_bytes(flash[place : place + 256])
        page = int.from_bytes(content[at + 32 : at + 288])
        flash[place : place + 256] = (cells & page).to_bytes(256)
        received.add(number)
    assert received == set(range(count)), "the ROM waits for more"
