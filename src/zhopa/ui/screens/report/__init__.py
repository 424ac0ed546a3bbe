"""The report on one finished game."""
