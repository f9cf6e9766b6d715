"""What survival's screens are made of.

screen, contracts      a screen that makes moves, and what it asks of the session
move_list, row         the usual list of moves
narration, story       events become pages, which are shown
hint, hints, warning   boxes over a screen
explained_list, form   lists with notes, and menus with dials
encounter_wording      an option's price, odds and result in words
grid, widgets          the map's tiles, and small shared pictures
"""
