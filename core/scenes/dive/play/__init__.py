"""The screens of a dive in play.

board, picker   the table, and choosing a move on it
school, lesson  the lessons, and the `way_back` from one
pause, codex    the pause menu, and what each process does
"""
