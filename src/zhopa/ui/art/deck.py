"""The cards: pips, khokhloma aces, matryoshka courts and the back."""

import fontpkg_fira_sans
import pygame

from zhopa.ui.art.svg import Rgb, hex_colour, render, use

ASPECT = 1.4

# A card is drawn 200 units wide.
_UNITS = 200
_BOX = "0 0 200 280"
_INDEX_FONT = fontpkg_fira_sans.ROOT / "files" / "FiraSans-Bold.ttf"
_INDEX_SIZE = 54
_INDEX_WIDEST = 39
_INDEX_MIDDLE = 26
_INDEX_BASELINE = 49

_SUITS = ("spades", "hearts", "diamonds", "clubs")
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
_ACE = 8


def suit_colour(suit: int, four_colours: bool) -> Rgb:
    """The suit's ink on paper."""
    return ((_BLACK, _RED, _BLUE, _GREEN) if four_colours else (_BLACK, _RED, _RED, _BLACK))[suit]


def suit_sign(suit: int, size: int, colour: Rgb) -> pygame.Surface:
    sign = use("cards", _SUITS[suit])
    return render(sign, "-50 -50 100 100", (size, size), ink=hex_colour(colour))


def card_back(width: int) -> pygame.Surface:
    return render(use("cards", "back"), _BOX, _size(width))


def card_face(card: int, width: int, index: str, four_colours: bool) -> pygame.Surface:
    """The face of a card, with `index` as the rank in its corners."""
    suit, rank = divmod(card, 9)
    ink = suit_colour(suit, four_colours)
    costume = (_MIDNIGHT, _SCARLET, _COBALT if four_colours else _AMBER, _FOREST)[suit]
    face = render(
        use("cards", "blank-face") + _middle(rank),
        _BOX,
        _size(width),
        suit=_SUITS[suit],
        ink=hex_colour(ink),
        **dict(zip(_COSTUME, costume, strict=True)),
    )
    _print_index(face, index, ink)
    return face


def _size(width: int) -> tuple[int, int]:
    return width, round(width * ASPECT)


def _middle(rank: int) -> str:
    if rank == _ACE:
        return use("cards", "ace", "translate(100 0)")
    if rank >= len(_PIPS):
        return use("courts", _COURTS[rank - len(_PIPS)], "translate(98 4) scale(.96)")
    scale, places = _PIPS[rank]
    return "".join(
        use("cards", "$suit", f"translate({x} {y}) scale({-scale if y > 140 else scale})")
        for x, y in places
    )


def _print_index(face: pygame.Surface, index: str, ink: Rgb) -> None:
    unit = face.width / _UNITS
    pygame.font.init()
    font = pygame.Font(_INDEX_FONT, max(1, round(_INDEX_SIZE * unit)))
    text = font.render(index, True, ink)
    inked = text.get_bounding_rect()
    text = text.subsurface(inked)
    # "10" is narrowed rather than shrunk, so that every rank stands equally tall.
    widest = round(_INDEX_WIDEST * unit)
    if text.width > widest:
        text = pygame.transform.smoothscale(text, (widest, text.height))
    left = round(_INDEX_MIDDLE * unit - text.width / 2)
    top = round(_INDEX_BASELINE * unit) - font.get_ascent() + inked.top
    face.blit(text, (left, top))
    opposite = (face.width - left - text.width, face.height - top - text.height)
    face.blit(pygame.transform.flip(text, True, True), opposite)
