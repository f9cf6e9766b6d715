"""Bots that play survival from what a player sees, and the balance table that they measure."""
