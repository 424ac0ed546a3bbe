"""The deal of the day: its screen, its calendar and its table."""
