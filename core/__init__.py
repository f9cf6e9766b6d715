"""The whole game: the same code on CPython, CircuitPython and MicroPython."""
