"""What the game needs of the operating system: files, locks and child processes."""
