"""The file at the board's root that starts the game, and how to tell it from a user's own."""

import zlib

FOLDER = "thirdbeat"
NAMES = {"circuitpython": "code.py", "micropython": "main.py"}


def source(profile_name: str) -> bytes:
    """The launcher for one profile."""
    # A board keeps the path of every module that it has loaded, and relative ones are shorter.
    return _signed(
        "import os, sys\n"
        f"os.chdir('/{FOLDER}')\n"
        "sys.path.insert(0, '.')\n"
        "from firmware.main import main\n"
        f"main({profile_name!r})\n"
    )


def placeholder() -> bytes:
    """Stands in for the launcher during an install, so that half a game never runs."""
    return _signed("print('Third Beat is not fully installed: run thirdbeat flash again.')\n")


def is_ours(content: bytes) -> bool:
    """Whether any release wrote this launcher. Once edited, it is the user's."""
    heading, _, body = content.partition(b"\n")
    return heading == _heading(body)


def _signed(code: str) -> bytes:
    return _heading(code.encode()) + b"\n" + code.encode()


def _heading(body: bytes) -> bytes:
    return b"# Starts Third Beat. Checksum %08x" % zlib.crc32(body)
