"""The screens of a day.

map                where to go, with its `map_words`
place              what to do there: `place_list` orders its rows, and `place_words` words them
projects, stash    the Base; `work_words` describes its projects
jack_in, terminal  into a dive and back, or `give_up`
prompt             questions that cannot be put off
night              the Rest and the Shift
encounter          its options, with `encounter_trade` and `encounter_outcome`
"""
