"""What survival's screens are made of.

session, sequence      what lies under a campaign's screens, and which comes next
screen, contracts      a screen that makes moves, and what it asks of the scene beneath
move_list, row         the usual list of moves, which `list_view` draws
narration, page, story  events become pages, which are shown
hint, hints, warning   boxes over a screen
explained_list, form   lists with notes, as of the `glossary`; menus with dials
phrases, captions      the text of screens; what things are called
situation              the enemy, the finds and the goal, in brief
change_words           what a price takes or an outcome brings
danger_words           a forecast's cautions, and the third beat
grid, widgets          the map's tiles, and small shared pictures
"""
