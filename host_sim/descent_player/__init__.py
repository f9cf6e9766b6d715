"""Plays the Descent through its screens, by the stored strategies.

player      plays one by buttons, seeing only the screen
key_script  its keys, for `solve --descent`
survey      figures over many seeds
plans       the best choices for a code, with hindsight
recipes     ways to play a row blind
questions   how much a row asks of its player
"""
