"""Adapters for MicroPython 1.24 and later on a Pico."""
