"""Board Python that drives the bundle from inside the interpreter under measurement."""
