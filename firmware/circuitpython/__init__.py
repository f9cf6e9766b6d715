"""Adapters for CircuitPython 9 and 10.

hardware         the clock, the buttons and the speaker
wiring           the display's bus, at start-up
deep_sleep       stops the chip until a press
shared_drive     the screen while a computer may write to the drive
distress         the LED and the console, when start-up fails
four_wire        the way to a built-in SH1106
lcd_panel        the colour screen of a PicoSystem or a Picopad
displayio_panel  any other built-in display
saving           opens the save, which nvm_storage and checkpoint keep
ring_storage     keeps it on chips whose nvm is erased by every write
"""
