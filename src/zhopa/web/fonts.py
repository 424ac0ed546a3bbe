"""The window's font, cut down to what a phone should download."""

import logging
from functools import cache
from io import BytesIO

from zhopa.art.assets import Weight, font_file

# Latin, Cyrillic, punctuation, arrows and the minus. A browser has its own for the rest.
LETTERS = "20-7e,a0-bb,400-45f,490-491,2010-2026,2116,2190-2193,2212"
FONTS: dict[str, Weight] = {"regular.woff": "Regular", "bold.woff": "Bold"}


@cache
def web_font(weight: Weight) -> bytes:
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
