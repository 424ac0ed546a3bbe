"""The player's own worst mistakes, kept as puzzles until they are solved."""
