"""What a player keeps: saves, the archive, statistics, settings and exported games."""
