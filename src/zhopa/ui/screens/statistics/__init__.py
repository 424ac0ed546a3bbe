"""The player's own figures, and the people they have played with."""
