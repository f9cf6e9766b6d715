"""All that runs only on a desktop."""
