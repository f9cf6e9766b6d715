"""One screen each: buttons become moves, and state becomes pixels."""
