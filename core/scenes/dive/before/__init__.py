"""The screens before a dive.

page, keypad      one dive's records; entering a code
start             deals, after asking about a dive in progress
briefing, roster  the story, and who is in the row
loadout           the choice of kit
tunnel            the way down to the table
"""
