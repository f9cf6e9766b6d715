"""The released rows of upgrades.toml, which never move."""

GARDEN, WORKSHOP, INFIRMARY, WALLS, LAB, CHEM_STATION, REPEATER = range(1, 8)
CARD_TABLE, LOOKOUT = range(8, 10)
