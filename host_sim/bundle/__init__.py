"""Turns the source into exactly the files that go on a board."""
