"""The sounds that scripts/make_sounds.py makes, which lie beside this file."""

from pathlib import Path

FOLDER = Path(__file__).parent


def sound_of_debt(debt: int) -> str:
    """It rises with the debt."""
    return "debt" if debt <= 2 else f"debt{max(2, min(4, debt // 2))}"
