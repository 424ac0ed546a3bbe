"""Finding or making a room."""
