"""A player's side without the window: links to hosts, saves and settings."""
