"""What an item does when it is used. A table row names one in lower case, with its power."""

from typing import Final

# Only outside a fight.
SCAN: Final = 1
MEND: Final = 2
MUTATE: Final = 3
# Anywhere.
GRIT: Final = 4
FOCUS: Final = 5
AP: Final = 6
# Only in a fight.
BLAST: Final = 7
ESCAPE: Final = 8
