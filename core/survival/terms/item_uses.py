"""What an item does when it is used. A table row names one in lower case, with its power."""

from typing import Final

# Only outside a fight.
FOCUS: Final = 1
SCAN: Final = 2
MEND: Final = 3
MUTATE: Final = 4
# Anywhere.
GRIT: Final = 5
AP: Final = 6
# Only in a fight.
BLAST: Final = 7
ESCAPE: Final = 8
