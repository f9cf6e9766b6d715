"""Plays the Descent through its screens, by the stored strategies.

player      plays one by buttons, seeing only the screen
key_script  its keys, for `solve --descent`
survey      figures over many seeds
"""
