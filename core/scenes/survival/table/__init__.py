"""The GM table's screens: checks and sheets, with the GM's word for the world."""
