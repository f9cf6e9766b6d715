"""All that outlives a power cut, as one bytearray for each section."""

from core.save import notice


class Save:
    """The sections, which the rules change in place."""

    def __init__(self) -> None:
        self.settings = bytearray(16)
        self.progress = bytearray(96)
        self.dive = bytearray(192)
        self.terminal = bytearray(192)
        self.campaign = bytearray(768)
        self.table = bytearray(320)
        self.notice = notice.NONE

    def commit(self) -> None:
        """Store what changed since the last call, all of it or none."""

    def tidy(self) -> None:
        """Make room for further moves, if that is due."""

    def overwrite(self) -> None:
        """Give up a damaged or newer save, as the player asked."""
        self.notice = notice.NONE
