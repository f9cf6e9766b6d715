"""The main loop, and thin adapters between it and each runtime."""
