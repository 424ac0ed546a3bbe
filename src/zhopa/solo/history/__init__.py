"""The games that a player has finished or given up, and the figures made of them."""
