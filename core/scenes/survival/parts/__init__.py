"""What survival's screens are made of.

screen, contracts      a screen that makes moves, and what it asks of the session
move_list, row         the usual list of moves
narration, story       events become pages, which are shown
hint, hints, warning   boxes over a screen
explained_list, form   lists with notes, as of the `glossary`; menus with dials
change_words           what a price takes or an outcome brings
danger_words           a forecast's cautions, and the third beat
grid, widgets          the map's tiles, and small shared pictures
"""
