"""What a campaign is, as named views of the bytes in the save.

campaign    the layout of a campaign and of the GM table
survivor    a sheet and its vitals
containers  packs, the stash and the ground
cards       the Draw Deck
world       the tiles that a player can see
adjacency   how they adjoin
hunter      where it is going
upgrades    the Base's rooms
legacy      what outlasts a campaign
tables      the content tables
columns     those of their columns that stay in memory, which `column_loading` fills
forecast    what a move will do
fields      names for single bytes and words

encounter_rows, encounter_marks   an encounter read from the assets; those seen and promised
"""
