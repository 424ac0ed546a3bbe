"""The player's own mistakes, as puzzles."""
