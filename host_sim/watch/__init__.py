"""`play --watch`: the game runs in a process of its own, which every edit replaces.

board   the window's side: stands in for a virtual board, and outlives any slip
edits   notices a change to code or content
trail   the ways back to where the player is
worker  the other side's entry point; `game` runs the board there
slips   puts an error on one line
"""
