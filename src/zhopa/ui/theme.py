"""The type sizes and spacing of every screen.

They are in layout units: a window is always at least 1280 by 800 of them, and the painter turns
them into pixels.
"""

from typing import NamedTuple

from zhopa.art.assets import Weight


class TextStyle(NamedTuple):
    size: float
    weight: Weight


HUGE = TextStyle(52, "Black")
TITLE = TextStyle(34, "Bold")
HEADING = TextStyle(24, "SemiBold")
STRONG = TextStyle(20, "SemiBold")
BODY = TextStyle(19, "Regular")
LABEL = TextStyle(17, "Medium")
SMALL = TextStyle(16, "Regular")
TINY = TextStyle(14, "Medium")

SMALLEST_WINDOW = (960, 600)
LAYOUT = (1280, 800)
MARGIN = 28
GAP = 12
CONTROL = 48
RADIUS = 16

CARD_WIDTHS = {"small": 114, "normal": 136, "large": 160}
SPEEDS = {"slow": 0.65, "normal": 1.0, "fast": 1.9, "none": float("inf")}
