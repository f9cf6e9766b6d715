"""The desktop window round a virtual board.

app       keeps the board in step with the wall clock and the player
watching  the same for `play --watch`
handheld  what both need of a board
controls  the keyboard and gamepads
view      the glass, the keys and the bus overlay
piezo     the sound
"""
