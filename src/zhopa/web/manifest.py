"""What a phone is told of the app, for its home screen."""

import json

from zhopa.art import colours
from zhopa.art.colours import hex_colour
from zhopa.rules.scoring import WORD
from zhopa.text.catalogue import Translator
from zhopa.text.phrase import Phrase

ABOUT = Phrase("engine-about")
THEME = hex_colour(colours.FELT_DARK)
# The side, and the share of it that the emblem takes on a cloth that the system cuts to shape.
ICONS = {"192": (192, None), "512": (512, None), "180": (180, 1), "maskable": (512, 0.8)}


def manifest(assets: str) -> str:
    icons = [
        {
            "src": f"{assets}/icon-{name}.png",
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": "maskable" if share else "any",
        }
        for name, (side, share) in ICONS.items()
        if name != "180"  # iOS's, which the page names
    ]
    fields = {
        "name": WORD,
        "short_name": WORD,
        "description": Translator("ru")(ABOUT),
        "lang": "ru",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "display_override": ["fullscreen"],
        "background_color": THEME,
        "theme_color": THEME,
        "categories": ["games"],
        "icons": icons,
    }
    return json.dumps(fields, indent=2)
