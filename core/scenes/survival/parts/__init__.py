"""What survival's screens are made of.

screen, move_list      a screen that makes moves, and the usual list of them
narration, story       events become pages, which are shown
hint, hints, warning   boxes over a screen
explained_list, form   lists with notes, and menus with dials
grid, widgets          the map's tiles, and small shared pictures
"""
