"""Survival's screens. `parts/session` lies under the others, and opens the one for each phase.

day/     the map, a place, the Base and the night
check/   checks
fight/   fights
pause/   the pause menu and all that it leads to
life/    a survivor's first and last screens, and the ending
party/   what a party adds
table/   the GM table
parts/   what those screens are made of

menu, group      the menus of solo and of group play
resume           the way into a campaign
"""
