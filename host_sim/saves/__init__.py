"""Saves on the desktop.

save_file    a save as a file
summary      what one holds
transfer     moves one to or from a board
flash_model  how a board's flash takes writes
"""
