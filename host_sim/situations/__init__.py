"""Saves that open on one row of survival's content, for `--encounter` and `--enemy`.

request    finds the row that a name means, and writes its save
encounter  a survivor who can try an encounter's options
fight      a survivor who is a match for an enemy
setting    the campaign around either: its day, its place and its Base
"""
