"""What a player is told, as phrases that whoever shows or sends them puts into a language."""
