"""The list of finished games, and importing more."""
