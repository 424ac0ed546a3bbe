"""Every word that a player reads, in Russian and English."""
