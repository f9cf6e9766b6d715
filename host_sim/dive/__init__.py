"""Desktop tools for the dive: its notation, and the solver that proves it fair."""
