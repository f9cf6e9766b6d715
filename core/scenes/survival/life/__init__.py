"""Beginnings and ends.

create  a new survivor
death   a survivor's last screen
ending  the campaign's
"""
