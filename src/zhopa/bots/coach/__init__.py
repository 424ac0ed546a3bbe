"""The coach: hints and the review, with their reasons."""
