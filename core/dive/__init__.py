"""The rules of the dive: state and moves in, events out."""
