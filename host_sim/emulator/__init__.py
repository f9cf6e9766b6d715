"""Real CircuitPython or MicroPython on an emulated RP2040 (see docs/emulator.md).

chip/      JavaScript on rp2040js: the processor, flash, pins, buses and USB
process    installs what the chip needs, starts it, and passes orders to it
boot_rom   fetches the ROM that it starts from
board      the chip wired as a profile says, to the virtual board's display models
images     accepts or refuses a UF2 file, and puts the game in its flash
heap       takes a cut-down build's spare memory away
serving    the board's serial port on loopback, for `flash`, `save` and `bench`
lockstep   plays a key script so that it means what it means on the virtual board
follower   the part of lockstep that runs on the board
"""
