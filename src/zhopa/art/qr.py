"""A link as a QR code."""

import segno

from zhopa.art.svg import Drawing

QUIET = 4  # modules of white around the code, which a camera needs


def qr_code(link: str) -> segno.QRCode:
    # A fixed mask: choosing the best of eight takes most of the time, and any of them reads.
    return segno.make_qr(link, mask=2)


def qr_drawing(link: str) -> Drawing:
    """One unit is one module. It is sharpest at a whole number of pixels for each."""
    rows = qr_code(link).matrix
    side = len(rows) + 2 * QUIET
    dark = "".join(
        f"M{x + QUIET} {y + QUIET}h1v1h-1z"
        for y, row in enumerate(rows)
        for x, module in enumerate(row)
        if module
    )
    paper = f'<rect width="{side}" height="{side}" fill="#fff"/>'
    return Drawing(f'{paper}<path d="{dark}" shape-rendering="crispEdges"/>', f"0 0 {side} {side}")
