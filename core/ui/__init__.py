"""Screen parts that both games use.

chrome  the top and bottom lines
menu    a list to choose from
reader  prose, a page at a time
"""
