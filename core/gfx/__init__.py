"""Drawing, which knows nothing of either game.

canvas  the picture, with text, sprites and rectangles
font    turns text into columns, measures it and wraps it
icons   the signs that can stand in any string
"""
