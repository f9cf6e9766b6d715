"""Adapters for CircuitPython 9 and 10."""
