"""The save: its format, and the journal that keeps every move."""
