"""A player's side without the window: links to hosts, and finding and hosting rooms."""
