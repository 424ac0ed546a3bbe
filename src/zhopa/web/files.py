"""The page's files, as they are sent. Nothing but these can be fetched."""

import gzip
import logging
import re
from functools import cache, partial
from hashlib import sha256
from html import escape
from io import BytesIO
from pathlib import Path
from string import Template
from typing import NamedTuple

import msgspec

from zhopa.art import colours, sounds
from zhopa.art.assets import Weight, font_file
from zhopa.art.colours import hex_colour
from zhopa.art.icons import app_icon
from zhopa.text.cards import SUIT_SIGNS
from zhopa.text.catalogue import LANGUAGES, Translator
from zhopa.web.bundle import bundle
from zhopa.web.game import describe

# Latin, Cyrillic, punctuation, arrows and the minus. A browser has its own for the rest.
LETTERS = "20-7e,a0-bb,400-45f,490-491,2010-2026,2116,2190-2193,2212"
FONTS: dict[str, Weight] = {"regular.woff": "Regular", "bold.woff": "Bold"}
FOLDER = Path(__file__).with_name("page")
# Stated here, because Windows may say that a script is plain text.
TEXT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
# From the most general to the most particular.
STYLES = (
    *("base", "controls", "pictures"),
    *("entrance", "waiting", "table", "rivals", "covers", "dialogs", "rules"),
    *("small", "sideways", "wide"),
)
_COMMENT = re.compile(r"^ *(?://[^\n]*|/\*.*?\*/)", re.MULTILINE | re.DOTALL)  # that begins a line


class File(NamedTuple):
    type: str
    body: bytes
    gzipped: bytes | None = None


def as_sent(name: str, body: bytes) -> File:
    text_type = TEXT_TYPES.get(Path(name).suffix)
    return File(text_type, body, gzip.compress(body)) if text_type else File("audio/wav", body)


class PageFiles:
    """`assets` lie under `a/<build>/`, so a browser may keep them for ever and never be stale."""

    def __init__(self) -> None:
        sources = scripts()
        script = bundle("main.js", sources)
        bodies = {
            "page.js": script.encode(),
            "old-browser.js": sources["old-browser.js"].encode(),
            "page.css": bare(styles()).encode(),
            "game.json": msgspec.json.encode(describe(script)),
            "icon.svg": app_icon(32).svg(32, 32).encode(),
            **{
                f"sounds/{one.name}": one.read_bytes()
                for one in sorted(sounds.FOLDER.glob("*.wav"))
            },
        }
        self.build = sha256(b"".join([*bodies.values(), LETTERS.encode()])).hexdigest()[:12]
        self.assets = {name: as_sent(name, body) for name, body in bodies.items()}
        self.fonts = {name: partial(web_font, weight) for name, weight in FONTS.items()}
        self.index = as_sent("index.html", _index(f"a/{self.build}").encode())


def bare(source: str) -> str:
    """Comments are a tenth of the first load."""
    return _COMMENT.sub("", source)


def scripts() -> dict[str, str]:
    return {one.name: bare(one.read_text("utf-8")) for one in sorted(FOLDER.glob("scripts/*.js"))}


def styles() -> str:
    named = {
        name.lower().replace("_", "-"): value
        for name, value in vars(colours).items()
        if name.isupper() and isinstance(value[0], int)
    }
    named |= {f"seat-{seat}": colour for seat, colour in enumerate(colours.SEATS)}
    theme = "".join(f"--{name}: {hex_colour(colour)};" for name, colour in named.items())
    sheets = [(FOLDER / "styles" / f"{name}.css").read_text("utf-8") for name in STYLES]
    return f":root {{{theme}}}\n" + "".join(sheets)


def sentences() -> dict[str, str]:
    """What a first page says, in every language, when its scripts cannot run."""
    return {
        name: "".join(f'<p lang="{code}">{escape(Translator(code)(key))}</p>' for code in LANGUAGES)
        for name, key in (
            ("too_old", "phone-too-old"),
            ("unloaded", "phone-unloaded"),
            ("no_scripts", "phone-no-scripts"),
        )
    }


def _index(assets: str) -> str:
    return Template((FOLDER / "index.html").read_text("utf-8")).substitute(
        sentences(),
        theme=hex_colour(colours.FELT_DARK),
        signs="".join(SUIT_SIGNS),  # the word is the room's, and not yet known
        assets=assets,
    )


@cache
def web_font(weight: Weight) -> bytes:
    """The window's font, cut down to what a phone should download."""
    from fontTools import subset  # slow to import, and a server may never need it

    logging.getLogger("fontTools").setLevel(logging.ERROR)  # it tells of every table
    options = subset.Options(flavor="woff", hinting=False)
    options.drop_tables += ["GPOS", "GSUB", "GDEF"]  # cutting them takes seconds
    font = subset.load_font(font_file(weight), options)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=subset.parse_unicodes(LETTERS))
    cutter.subset(font)
    subset.save_font(font, file := BytesIO(), options)
    return file.getvalue()
