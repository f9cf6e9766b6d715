"""What time brings.

creation  a new campaign, and new survivors
night     the Rest and the morning, which `nightfall` foresees
shift     the Great Shift
weekly    the week's event and harvest
death     the memorial, and those who come after
"""
