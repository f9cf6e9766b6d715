"""What the dive's screens are made of.

view, cards, lineup  draw the table, a card and a roster
show                 animates a beat's events
rungs                the upgrade ladders in words
"""
