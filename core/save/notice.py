"""What the player must be told about the save: the values of `Save.notice`."""

from typing import Final

NONE: Final = 0
ROLLED_BACK: Final = 1  # the newest moves were unreadable, so play goes on from an earlier one
DAMAGED: Final = 2  # nothing could be read; what is there stays until `Save.overwrite()`
NEWER: Final = 3  # written by a later version; it stays until `Save.overwrite()`
UNSAVED: Final = 4  # the storage fails, so moves are not being kept
