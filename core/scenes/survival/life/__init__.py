"""Beginnings and ends.

starts             the ways to begin, and what is still to find
create             a new survivor
death              a survivor's last screen
ending, chronicle  the campaign's, and its story in five lines
"""
