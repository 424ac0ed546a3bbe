"""The window's font, cut down to what a phone should download."""

from io import BytesIO

from zhopa.art.assets import Weight, font_file

# Latin, Cyrillic, punctuation, arrows and the minus. A browser has its own for the rest.
LETTERS = "20-7e,a0-bb,400-45f,490-491,2010-2026,2116,2190-2193,2212"


def web_font(weight: Weight) -> bytes:
    from fontTools import subset  # slow to import, and a server may never need it

    options = subset.Options(flavor="woff", hinting=False, layout_features=["kern", "tnum"])
    font = subset.load_font(font_file(weight), options)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=subset.parse_unicodes(LETTERS))
    cutter.subset(font)
    subset.save_font(font, file := BytesIO(), options)
    return file.getvalue()
