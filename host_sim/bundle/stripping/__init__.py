"""Shrinks the source for a board. `stripper` runs the passes.

program, scopes, interface          the modules, their variables, and the names that must stay
hints, constants, unused            drop annotations, fold and prune
alphabet, members, names            shorten names
paging, reloading                   send every use of a module through the shelf, if that is safe
statements, expressions, literals   write the result tightly
"""
