"""The virtual board: the real firmware and display driver, run against modelled hardware.

virtual        the whole handheld; start says how a game begins on it
circuit        its clock, switches, wires and buses; controllers has its displays
interpreter    runs the firmware with stand-ins for the runtime's modules
circuitpython  those stand-ins; displayio has the ones that draw on a built-in display
script         key scripts; recorder writes them
words          the text on a screen; pictures and film save what it looks like
"""
