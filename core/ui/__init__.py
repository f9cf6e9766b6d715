"""Screen parts that both games use. Once loaded, they stay."""
