"""Installs the game on a board, and moves saves to and from it."""
