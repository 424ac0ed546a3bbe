"""What screens are built on: the base class, dialogs, lists and background work."""
