"""One module or folder for each screen. They reach each other only through the router."""
