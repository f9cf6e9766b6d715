"""What an upgrade of the Base can do. A row of upgrades.toml names them in lower case."""

from typing import Final

HARVEST: Final = 0  # Food for each survivor, at each Shift
REPAIRS: Final = 1
FREE_CURES: Final = 2
BED_REST: Final = 3
WALLS: Final = 4
LOOKOUT: Final = 5
# Just one upgrade has each of these.
BIONICS: Final = 6
MUTATIONS: Final = 7
GATEWAY: Final = 8
