"""What a campaign is, as named views of the bytes in the save.

campaign    the layout of a campaign and of the GM table
survivor    a sheet and its vitals
containers  packs, the stash and the ground
cards       the Draw Deck
world       the tiles that a player can see
upgrades    what can be built, and the work done
tables      the content tables
forecast    what a move will do
fields      names for single bytes and words

encounter_rows, encounter_marks   an encounter read from the assets; those seen and promised
"""
