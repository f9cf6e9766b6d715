"""The notices that other people's code asks for, wherever a copy of it goes."""

from collections.abc import Sequence
from importlib import metadata

from host_sim.bundle import contents

PATH = "licences.txt"  # on a board

_TINYUSB = "TinyUSB: Copyright (c) 2018, hathach (tinyusb.org)"
_PICO_SDK = "Pico SDK: Copyright 2020 (c) 2020 Raspberry Pi (Trading) Ltd."
_RE = "re1.5: Copyright 2007-2009 Russ Cox, 2014 Paul Sokolovsky"
_LITTLEFS = "littlefs: Copyright (c) 2022 The littlefs authors, 2017 Arm Limited"
MICROPYTHON = "MicroPython: Copyright (c) 2013-2026 Damien P. George"
_SOURCES = {
    "circuitpython": "https://github.com/adafruit/circuitpython",
    "micropython": "https://github.com/micropython/micropython",
}


def of_runtime(runtime: str) -> bytes:
    """Return the file that goes into a UF2 beside the runtime."""
    mit, bsd = [MICROPYTHON, _TINYUSB], [_PICO_SDK, _RE]
    if runtime == "circuitpython":
        mit.insert(0, "CircuitPython: Copyright (c) Adafruit Industries and contributors")
    else:
        bsd.append(_LITTLEFS)
    lead = f"This board's runtime is from {_SOURCES[runtime]},\nwhich has every part's licence."
    return _text(lead, mit, bsd)


def of_site() -> bytes:
    """Return those of MicroPython's WebAssembly build, and of the driver in the boards' files."""
    mit = [
        MICROPYTHON,
        "micropython-lib: Copyright (c) 2013, 2014 micropython-lib contributors",
        "Emscripten: Copyright (c) 2010-2014 Emscripten authors",
        "Node.js, in Emscripten: Copyright Joyent, Inc. and other Node contributors",
        "musl: Copyright (c) 2005-2020 Rich Felker, et al.",
        "Adafruit's SSD1306 driver: Copyright (c) 2019 Scott Shawcroft for Adafruit Industries",
    ]
    lead = (
        f"This site runs MicroPython, from {_SOURCES['micropython']},\n"
        "which has every part's licence. Some of its modules come from Python's own:\n"
        "Copyright (c) 2001 Python Software Foundation, https://docs.python.org/3/license.html"
    )
    return _text(lead, mit, [_RE])


def _text(lead: str, mit: Sequence[str], bsd: Sequence[str]) -> bytes:
    """The licences' own wording is taken from two packages that are under them."""
    mit_terms = _from("Permission is hereby", contents.driver_file("LICENSE"))
    bsd_licence = metadata.distribution("littlefs-python").read_text("licenses/LICENSE") or ""
    sections = [
        lead,
        "\n".join(["Under the MIT licence:", *mit]),
        mit_terms,
        "\n".join(["Under the BSD 3-Clause licence:", *bsd]),
        _from("Redistribution and use", bsd_licence),
    ]
    return ("\n\n".join(sections) + "\n").encode()


def _from(opening: str, licence: str) -> str:
    return licence[licence.index(opening) :].strip()
