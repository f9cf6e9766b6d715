"""The screens of a day.

map, place         where to go, and what to do there
projects, stash    the Base
jack_in, terminal  into a dive and back
prompt             questions that cannot be put off
night              the Rest and the Shift
encounter          its options, with `encounter_trade`, `encounter_warning` and `encounter_outcome`
"""
