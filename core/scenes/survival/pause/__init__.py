"""The pause menu and all that it leads to.

pause            the menu
pack, item       what is carried
sheet, memorial  the living and the dead
goal             the road to the Fracture
codex, legend    what words and signs mean
inspect          the enemy or the place at hand
"""
