"""The colours, type sizes and spacing of every screen.

Gold says "you can act", and red is for letters and trouble. Sizes are in layout units: a window is
always at least 1280 by 800 of them, and the painter turns them into pixels.
"""

from typing import Literal, NamedTuple

Colour = tuple[int, int, int] | tuple[int, int, int, int]
Weight = Literal["Regular", "Medium", "SemiBold", "Bold", "Black"]

FELT_LIGHT = (35, 135, 93)
FELT = (19, 92, 63)
FELT_DARK = (8, 44, 31)
NIGHT = (10, 26, 21)
PANEL = (13, 40, 31)
GLASS = (6, 30, 22, 215)
VEIL = (72, 84, 80)  # multiplies what lies under a dialog
WELL = (7, 26, 20)
BUTTON = (22, 66, 50)
BUTTON_BRIGHT = (38, 96, 73)
WASH = (255, 255, 255, 18)
WASH_BRIGHT = (255, 255, 255, 40)
LINE = (255, 255, 255, 46)

WHITE = (250, 250, 245)
MUTED = (176, 204, 190)
ON_FELT = (222, 240, 230)  # MUTED is lost where the cloth is lit
FAINT = (122, 152, 138)
INK = (36, 28, 12)
PAPER = (255, 251, 240)
GOLD = (242, 193, 78)
GOLD_BRIGHT = (255, 215, 115)
RED = (204, 22, 50)
RED_BRIGHT = (228, 52, 76)
CORAL = (255, 128, 104)
MINT = (116, 222, 164)
SKY = (110, 205, 255)
DIMMED = (190, 199, 196)  # multiplies a card that cannot be played

SEATS = ((64, 190, 140), (92, 164, 236), (214, 120, 190), (240, 152, 64))
# For two colours and for four.
SUITS_ON_DARK = ((WHITE, CORAL, CORAL, WHITE), (WHITE, CORAL, SKY, MINT))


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
