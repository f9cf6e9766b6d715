"""Turns the source into exactly the files that go on a board.

contents    chooses them, for one board and runtime
stripping   shrinks the source, and has modules load on demand
code_files  lays the code out: bytecode compiles it, and archive packs it into one file
damage_screen  draws the one screen that must need no font
launcher    the files that start the game
manifest    the bundle's list of its own files
folder      writes a bundle, and touches nothing else
sizes       lists each module's size
"""
