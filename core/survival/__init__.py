"""The survival game's rules: state and moves in, events out. `rules` is the way in."""
