"""Whether a saved game can be continued. These are loaded on the way into one, and work on a copy.

They ask only what the rules and the screens rely on, so a spare byte may hold anything.

gm_table    the GM table, and what a campaign shares with it
campaign    a campaign's calendar, its map, and what its phase waits for
sheets      a survivor, and any holder of items
open_check  the check in hand, and the move that opened it
"""
