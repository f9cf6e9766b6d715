"""The bundler adds a mention of every name in the game here, and a board loads it once, at start.

A board never frees a name. Learnt one by one in play, they would pin scraps all over the heap, and
their table would one day ask for more room in one piece than a full heap has.
"""

LOADED = True
