"""The coach's review."""
