"""The app for browsers, as a folder of static files."""
