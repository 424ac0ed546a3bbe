"""A link that works from anywhere, through an SSH connection to an outside service."""
