"""What answers the app's page, in a browser's worker. `solo` decides; this only lays it out."""
