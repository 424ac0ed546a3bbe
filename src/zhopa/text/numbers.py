"""Numbers with a real minus sign."""


def minus(number: int) -> str:
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else minus(number)
