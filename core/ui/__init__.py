"""Screen parts that both games use."""
