"""How a host says no."""

from zhopa.protocol.notices import Error


class Refused(Exception):
    """Raised before anything has changed. The sender is told the error."""

    def __init__(self, code: str, field: str | None = None) -> None:
        self.error = Error(code, field)
