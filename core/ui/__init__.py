"""Screen parts that both games use.

chrome  the top and bottom lines
menu    a list to choose from
pages   where prose breaks
reader  prose, a page at a time
"""
