"""How a host says no."""


class Refused(Exception):
    """Raised before anything has changed. The sender is told the code."""

    def __init__(self, code: str) -> None:
        self.code = code
