"""The cards: pips, khokhloma aces, matryoshka courts and the back."""

from zhopa.art.colours import Rgb, hex_colour
from zhopa.art.svg import Drawing, draw, use
from zhopa.rules.cards import ACE, Card, rank_of, suit_of
from zhopa.text.cards import SUIT_WORDS

ASPECT = 1.4

UNITS = 200  # across a card
_BOX = "0 0 200 280"
# The rank in a corner depends on the language, so whoever shows a card prints it, in bold.
INDEX_SIZE, INDEX_WIDEST, INDEX_MIDDLE, INDEX_BASELINE = 54, 39, 26, 49

_BLACK, _RED, _BLUE, _GREEN = (26, 26, 38), (204, 22, 50), (18, 92, 204), (14, 122, 62)

_COSTUME = ("dress", "shade", "trim", "halo", "hair", "beard", "iris")
_MIDNIGHT = ("#343a6b", "#1b1d3d", "#7f9be0", "#e3e4f0", "#2a2230", "#c9cddb", "#3f5fa8")
_SCARLET = ("#d21f38", "#861024", "#1c7a52", "#fde1d8", "#e8a93c", "#ffffff", "#2f7fc1")
_AMBER = ("#e8641c", "#a52f12", "#c8142f", "#fdeac4", "#8a3a1a", "#8f3f1c", "#3c8a4e")
_COBALT = ("#2170d8", "#123f8c", "#ee7420", "#dcebf7", *_AMBER[4:])
_FOREST = ("#1c8453", "#0d4a31", "#c8142f", "#e0eed6", "#5e3820", "#7a4c2c", "#7a4a22")

_SIX = [(x, y) for x in (72, 128) for y in (54, 140, 226)]
_EIGHT = [(x, y) for x in (70, 130) for y in (45, 108, 172, 235)]
_PIPS = (
    (0.48, _SIX),
    (0.45, [*_SIX, (100, 97)]),
    (0.45, [*_SIX, (100, 97), (100, 183)]),
    (0.39, [*_EIGHT, (100, 140)]),
    (0.39, [*_EIGHT, (100, 76), (100, 204)]),
)
_COURTS = ("jack", "queen", "king")


def suit_colour(suit: int, four_colours: bool) -> Rgb:
    """The suit's ink on paper."""
    return ((_BLACK, _RED, _BLUE, _GREEN) if four_colours else (_BLACK, _RED, _RED, _BLACK))[suit]


def suit_sign(suit: int, colour: Rgb) -> Drawing:
    return draw(use("cards", SUIT_WORDS[suit]), "-50 -50 100 100", ink=hex_colour(colour))


def card_back() -> Drawing:
    return draw(use("cards", "back"), _BOX)


def card_face(card: Card, four_colours: bool) -> Drawing:
    suit = suit_of(card)
    costume = (_MIDNIGHT, _SCARLET, _COBALT if four_colours else _AMBER, _FOREST)[suit]
    return draw(
        use("cards", "blank-face") + _middle(rank_of(card)),
        _BOX,
        suit=SUIT_WORDS[suit],
        ink=hex_colour(suit_colour(suit, four_colours)),
        **dict(zip(_COSTUME, costume, strict=True)),
    )


def _middle(rank: int) -> str:
    if rank == ACE:
        return use("cards", "ace", "translate(100 0)")
    if rank >= len(_PIPS):
        return use("courts", _COURTS[rank - len(_PIPS)], "translate(98 4) scale(.96)")
    scale, places = _PIPS[rank]
    return "".join(
        use("cards", "$suit", f"translate({x} {y}) scale({-scale if y > 140 else scale})")
        for x, y in places
    )
