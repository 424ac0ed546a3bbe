"""Every colour. Gold says "you can act", and red is for letters and trouble."""

Rgb = tuple[int, int, int]
Colour = Rgb | tuple[int, int, int, int]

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
SLATE = (128, 150, 142)  # a letter that was given at the start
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

SEATS = (
    (64, 190, 140),
    (92, 164, 236),
    (214, 120, 190),
    (240, 152, 64),
    (222, 228, 88),
    (226, 218, 255),
)
# For two colours and for four.
SUITS_ON_DARK = ((WHITE, CORAL, CORAL, WHITE), (WHITE, CORAL, SKY, MINT))


def hex_colour(colour: Colour) -> str:
    return "#" + bytes(colour).hex()
