"""Adapters for MicroPython 1.24 and later on a Pico.

hardware  the clock, the buttons and the speaker
wiring    the display's bus, at start-up
distress  the LED and the console, when start-up fails
saving    the save, in littlefs
"""
