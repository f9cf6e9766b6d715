"""The dive's screens.

before/  choosing a dive, its briefing and its kit
play/    the table, the lessons and the pause menu
after/   the result, its explanation and the replay
parts/   what those screens are made of

menu                      the list of dives
resume, direct, terminal  the ways into one
"""
