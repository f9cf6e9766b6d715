"""What an upgrade of the Base can do. A row of upgrades.toml names them in lower case."""

from typing import Final

HARVEST: Final = 0  # Food for each survivor, at each Shift
REPAIRS: Final = 1
FREE_CURES: Final = 2
QUICK_HEALING: Final = 3
RAID_PROOF: Final = 4
# Just one upgrade has each of these. The first two are offered once there is work for them.
BIONICS: Final = 5
MUTATIONS: Final = 6
GATEWAY: Final = 7
