"""The canvas, the font and its icons."""
