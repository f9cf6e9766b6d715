"""The game: the same Python on a desktop and on a board.

dive/, descent/, survival/  the rules: state and a move in, events out
scenes/    one screen each: buttons become moves, state becomes pixels
ui/, gfx/  menus and pages of text; the canvas and font
save/      the save format and its journal
content/   text, art, sounds and tables, which `assets` reads from the pack
stage      the stack of scenes
modules    loads code on demand and lets it go; `all_names` keeps the heap whole meanwhile
start_up   frees the code that only starting needs
buttons, rng, settings, sounds
"""
