"""Measures the game against its budgets, on a 32-bit interpreter or on a board."""
