"""The signs on buttons, and the program's own icon."""

import math

from zhopa.art.colours import Rgb, hex_colour
from zhopa.art.svg import Drawing, draw, use
from zhopa.rules.options import Mode

MODE_ICONS: dict[Mode, str] = {"classic": "cards", "blitz": "bolt", "team": "people"}
_SMALLEST_ORNATE = 64


def icon(name: str, colour: Rgb) -> Drawing:
    markup = f'<g fill="none" stroke="$ink" stroke-width="20">{use("icons", name)}</g>'
    return draw(markup, "0 0 240 240", ink=hex_colour(colour))


def dial(share: float, colour: Rgb) -> Drawing:
    """This share of a ring, which ends at the top."""
    angle = math.tau * min(share, 0.999)  # an arc that meets its own start is not drawn
    end = f"{-108 * math.sin(angle):.2f} {-108 * math.cos(angle):.2f}"
    arc = f"M0 -108A108 108 0 {int(share > 0.5)} 0 {end}"
    markup = f'<path fill="none" stroke="$ink" stroke-width="18" d="{arc}"/>'
    return draw(markup, "-120 -120 240 240", ink=hex_colour(colour))


def app_icon(size: int) -> Drawing:
    emblem = "ornate-emblem" if size >= _SMALLEST_ORNATE else "plain-emblem"
    return draw(use("cards", emblem), "-128 -128 256 256", ink="#cc1632")
