"""The deal of the day: its cards, its score and its par."""
