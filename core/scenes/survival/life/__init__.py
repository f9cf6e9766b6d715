"""Beginnings and ends.

create             a new survivor
death              a survivor's last screen
ending, chronicle  the campaign's, and its story in five lines
"""
