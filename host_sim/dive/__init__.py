"""Desktop tools for the dive.

dive_file, catalogue  read a dive's file; its rules
lesson, wording       its lesson; whether its words fit
notation, verdict     lines of play, and how each one ends
positions, solver     the search for one strategy with no gamble
prove, proofs         `make proof`, and the files that it writes
shortest              a shortest win for a row that is known
presses               enters a move by buttons
"""
