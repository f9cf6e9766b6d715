"""The desktop window round a virtual board."""
