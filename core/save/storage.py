"""What a save asks of the place where it is kept."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Protocol

    class Storage(Protocol):
        """Keeps one log. Its methods raise OSError when they fail."""

        room: int  # bytes that may still be appended

        def copies(self) -> Iterator[tuple[bytes, bool]]:
            """Yield each copy of the log, best first, and whether it is known to be outdated.

            The caller stops at the first that it can read. A copy may end in erased bytes.
            """

        def resume(self, length: int) -> None:
            """Set `room`, now that the latest copy yielded proved whole and this long."""

        def append(self, record: bytes) -> None:
            """Add a record. A power cut may leave any part of it, but harms nothing else."""

        def replace(self, log: bytes | bytearray) -> None:
            """Start again from `log`. A power cut leaves either the old log or the new."""
