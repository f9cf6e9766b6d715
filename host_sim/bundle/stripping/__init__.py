"""Shrinks the source for a board. `stripper` runs the passes.

program, scopes, interface          the modules, their variables, and the names that must stay
hints, constants, unused            drop annotations, fold and prune
members, names                      shorten names
paging                              send every use of another module through the shelf
statements, expressions, literals   write the result tightly
"""
