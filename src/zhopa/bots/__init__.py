"""The bots and the coach. They see a seat's view and nothing else."""
