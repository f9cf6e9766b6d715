"""The screens of the survival game. `session` lies under all the others and says how they meet."""
