"""Packs core/content into the one data file that the game reads by offset."""


def install() -> None:
    """Hand the pack to the core."""
