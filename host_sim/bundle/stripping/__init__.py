"""Shrinks the source for a board. `stripper` runs the passes.

program, scopes, interface          the modules, their variables, and the names that must stay
hints, layout, constants, unused    drop annotations, move modules, fold and prune
members, names                      shorten names
statements, expressions, literals   write the result tightly
"""
