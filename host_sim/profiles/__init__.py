"""Board profiles: which display and buttons a board has, and on which pins.

profile_file  finds, reads and checks one
profile       what a checked profile says
needs         what it asks of a board and its runtime
pinouts       the pins and built-in displays of the boards that we know
"""
