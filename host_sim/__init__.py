"""All that runs only on a desktop."""

VERSION = "1.0.0"
