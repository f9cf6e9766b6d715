"""One profile for each board: its pins and parts, as literals only (see docs/boards.md)."""
