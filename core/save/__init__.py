"""The save: its format, and the journal that keeps every move (see docs/saves.md).

store           the sections in memory, and committing what changed
layout          the numbers of the format
writer, reader  state into bytes, and back; `remains` tells a power cut from damage
storage         what a save asks of the place where it is kept
notice          what the player must be told about it
"""
