"""Installs the game on a board, and moves saves to and from it.

runtimes      the Pythons and versions that the game runs on
identity      what a board says that it is, and the profile that follows
installed     what is on it already: a profile, Wi-Fi settings, a safemode.py
requirements  what the game asks of a board, checked before any write
plan          the least that must change on its disk, and whether that fits
install       carries out a plan
start         tells from the console whether the game started
saves         pulls and pushes a save
disk          what an install needs of a board, by either way:
board           the serial port
drive           the mounted CIRCUITPY drive
agent         the code that `board` runs on the board
link          one connection through mpremote
ports         finds the serial port
eject         takes CIRCUITPY from the computer
boot_out      reads boot_out.txt
"""
