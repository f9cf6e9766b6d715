"""All that the player sees of the dive."""
