"""ЖОПА, the card game.

The commands, the record format and the room protocol are public. The modules are not.
"""

__all__ = ["__version__"]
__version__ = "1.2.0"
