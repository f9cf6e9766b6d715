"""Measures how much of the game the tests reach by buttons: `make reach`.

__main__  runs the tests, and reports
plugin    notes what runs and what is drawn while a stage is at work
texts     every piece of the game's text, and whether it is among what was drawn
"""
