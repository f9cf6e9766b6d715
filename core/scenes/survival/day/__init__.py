"""The screens of a day.

map, place         where to go, and what to do there
projects, stash    the Base; `work_words` describes its projects
jack_in, terminal  into a dive and back
prompt             questions that cannot be put off
night              the Rest and the Shift
encounter          its options, with `encounter_trade` and `encounter_outcome`
"""
