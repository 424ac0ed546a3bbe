"""The type sizes and spacing of every screen.

They are in layout units: a window is always at least 1280 by 800 of them, and the painter turns
them into pixels.
"""

from typing import NamedTuple

from zhopa.art.assets import Weight


class Type(NamedTuple):
    size: float
    weight: Weight


HUGE = Type(52, "Black")
TITLE = Type(34, "Bold")
HEADING = Type(24, "SemiBold")
STRONG = Type(20, "SemiBold")
BODY = Type(19, "Regular")
LABEL = Type(17, "Medium")
SMALL = Type(16, "Regular")

SMALLEST_WINDOW = (960, 600)
LAYOUT = (1280, 800)
MARGIN = 28
GAP = 12
CONTROL = 48
RADIUS = 16

CARD_WIDTHS = {"small": 114, "normal": 136, "large": 160}
SPEEDS = {"slow": 0.65, "normal": 1.0, "fast": 1.9, "none": float("inf")}
