"""Keeps the save in the page's storage, as the same bytes that `save pull` writes."""

from __future__ import annotations

from binascii import hexlify, unhexlify
from typing import TYPE_CHECKING

import page

from core.save.reader import load
from core.save.store import Save

if TYPE_CHECKING:
    from collections.abc import Iterator


class PageStorage:
    """Has no room for records, so each move replaces the whole log in one step."""

    room = 0

    def copies(self) -> Iterator[tuple[bytes, bool]]:
        yield unhexlify(page.load()), False

    def resume(self, length: int) -> None:
        """There is never room."""

    def append(self, record: bytes) -> None:
        raise OSError

    def replace(self, log: bytes | bytearray) -> None:
        page.store(hexlify(bytes(log)).decode())


def fault(log: str) -> int:
    """Return the notice that a file, given in hex, would bring as a save."""
    return load([(unhexlify(log), False)], Save().sections)[0]
