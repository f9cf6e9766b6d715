"""Board profiles.

profile_file  reads and checks one
pinouts       the pins of the boards that we know
"""
