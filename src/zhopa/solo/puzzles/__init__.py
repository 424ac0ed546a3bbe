"""Decisions from the player's own games, kept as puzzles until they are solved."""
