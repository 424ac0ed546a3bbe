"""Finished games: the list, a report, the statistics and the review."""
