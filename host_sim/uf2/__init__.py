"""Joins a runtime's UF2 file and the game into the contents of an RP2 board's flash.

blocks       the UF2 format, and what the boot ROMs ask of it
layouts      where each board that we know keeps its files and its nvm
recognition  tells a file's runtime, version and board; `runtime` reads one from a path
fat          CircuitPython's filesystem
lfs          MicroPython's filesystem
medium       what a filesystem is built on
image        the whole flash: runtime, files and save
notices      those of the runtime, which go with it
advice       how to drag the file, and what that erases
"""
