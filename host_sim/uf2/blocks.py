"""The UF2 format (github.com/microsoft/uf2), as the boot ROMs of the RP2040 and RP2350 read it."""

import struct

SECTOR = 4096
ERASED = b"\xff"
FLASH_ADDRESS = 0x10000000
LARGEST_FLASH = 16 * 1024 * 1024
# An RP2350 runs either Arm or RISC-V code.
CHIPS = {0xE48BFF56: "RP2040", 0xE48BFF59: "RP2350", 0xE48BFF5A: "RP2350"}

# Two magic numbers, flags, address, length, number, count, family, data and a last magic number.
_BLOCK = "<8s6I476s4s"
_BLOCK_SIZE = struct.calcsize(_BLOCK)
START = b"UF2\nWQ]\x9e"
_END = b"0o\xb1\n"
_PAGE = 256
_NOT_FOR_FLASH = 0x0001
_HAS_FAMILY = 0x2000
_ABSOLUTE_FAMILY = 0xE48BFF57


class FormatError(Exception):
    """What is wrong with a file, in words that follow its name."""


class Program:
    """What a UF2 file writes, from the start of the flash.

    `preface` is the block that picotool puts first for erratum RP2350-E10, if there was one.
    """

    def __init__(self, family: int, code: bytes, preface: bytes = b"") -> None:
        self.family = family
        self.code = code
        self.preface = preface


def decode(content: bytes) -> Program:
    """Read a whole UF2 file for one RP2 chip."""
    if not content.startswith(START):
        raise FormatError("is not a UF2 file")
    if len(content) % _BLOCK_SIZE:
        raise FormatError("is cut short: download it again")
    preface = b""
    pages = {}
    transfers = set()
    numbers = set()
    for offset in range(0, len(content), _BLOCK_SIZE):
        block = struct.unpack_from(_BLOCK, content, offset)
        start, flags, address, length, number, count, family, data, end = block
        if (start, end) != (START, _END):
            raise FormatError("is damaged: download it again")
        if flags & _NOT_FOR_FLASH:
            continue
        if family == _ABSOLUTE_FAMILY and offset == 0:
            preface = content[:_BLOCK_SIZE]
            continue
        if not flags & _HAS_FAMILY or family not in CHIPS:
            raise FormatError("is not for an RP2040 or RP2350")
        at = address - FLASH_ADDRESS
        if length != _PAGE or at % _PAGE or not 0 <= at < LARGEST_FLASH:
            raise FormatError("is not a program for the flash of an RP2040 or RP2350")
        pages[at] = data[:_PAGE]
        transfers.add((family, count))
        numbers.add(number)
    if len(transfers) != 1:
        raise FormatError("does not hold exactly one program")
    [(family, count)] = transfers
    if len(numbers) != count:
        raise FormatError("is cut short: download it again")
    blank = ERASED * _PAGE
    code = b"".join([pages.get(at, blank) for at in range(0, max(pages) + _PAGE, _PAGE)])
    return Program(family, code, preface)


def encode(program: Program, sectors: dict[int, bytes]) -> bytes:
    """Return a file that writes the program, and then these sectors, by their place in the flash.

    The RP2040's ROM erases by a block's number, not its address (erratum RP2040-E14). So every
    sector is sent whole and in order, and then any gap between sectors keeps what it held.
    """
    code = program.code + ERASED * (-len(program.code) % SECTOR)
    pages = [
        (start + at, data[at : at + _PAGE])
        for start, data in sorted((sectors | {0: code}).items())
        for at in range(0, len(data), _PAGE)
    ]
    return program.preface + b"".join(
        struct.pack(
            _BLOCK,
            *(START, _HAS_FAMILY, FLASH_ADDRESS + at, _PAGE),
            *(number, len(pages), program.family, page, _END),
        )
        for number, (at, page) in enumerate(pages)
    )
