"""The site's folder: the page, the engine, and what makes them an app."""

import json
import shutil
import sys
from base64 import b64encode
from hashlib import sha256
from html import escape
from io import BytesIO
from pathlib import Path
from string import Template

import msgspec
import pygame

from scripts.site.engine import engine, licences
from scripts.site.tools import bundled, digest, made
from zhopa.art import sounds
from zhopa.art.icons import app_icon
from zhopa.rules.scoring import WORD
from zhopa.text.catalogue import LANGUAGES, Translator
from zhopa.web import files as page
from zhopa.web.files import FONTS, LETTERS, web_font
from zhopa.web.game import deck, describe
from zhopa.web.manifest import ABOUT, ICONS, THEME, manifest
from zhopa.web.rules import short_rulebook

# In a <meta>, since a static host may set no header.
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; "
    "style-src 'self'; font-src 'self'; connect-src 'self'; img-src 'self' data:; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'"
)


def build(folder: Path) -> None:
    """It replaces an earlier build there, and leaves other files alone."""
    taken = [name for name in ("index.html", "a", "engine") if (folder / name).exists()]
    if taken and not any(folder.glob("engine/pyodide-*")):
        sys.exit(f"{folder} has its own {taken[0]}. Choose another folder.")
    files = site()
    for name in ("a", "engine"):
        shutil.rmtree(folder / name, ignore_errors=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def site(mark: str = "") -> dict[str, bytes]:
    """Each file by its path. Another `mark` makes another build of the same sources."""
    described, scripts, pieces = engine()
    define = f"--define:ENGINE={json.dumps(described)}"
    assets = _assets() | {
        "worker.js": bundled(page.FOLDER / "engine" / "worker.js", "--format=esm", define)
    }
    notices = licences().encode("utf-8-sig")  # a host may name no encoding
    build = digest(mark, _index(""), manifest(""), notices, *assets.values())
    index = _index(f"a/{build}")
    kept = scripts | {f"a/{build}/{name}": data for name, data in assets.items()}
    kept |= {"manifest.json": manifest(f"a/{build}").encode(), "licences.txt": notices}
    hashes = {
        name: f"sha256-{b64encode(sha256(one).digest()).decode()}" for name, one in kept.items()
    }
    whole = json.dumps({"build": build, "index": index, "files": hashes})
    service = bundled(page.FOLDER / "engine" / "service-worker.js", define)
    return (
        kept
        | pieces
        | {
            "index.html": index.encode(),
            "sw.js": f"const SITE = {whole};\n".encode() + service,
        }
    )


def _assets() -> dict[str, bytes]:
    main = bundled(page.FOLDER / "app" / "main.js", "--format=esm")
    sources = "".join(one.read_text("utf-8") for one in sorted(page.FOLDER.glob("*/*.js")))
    styles = [one.read_text("utf-8") for one in sorted(page.FOLDER.glob("styles/app*.css"))]
    fonts = made("fonts", LETTERS, _write_fonts)
    return {
        "main.js": main,
        "old-browser.js": (page.FOLDER / "scripts" / "old-browser.js").read_bytes(),
        "page.css": page.bare("".join([page.styles(), *styles])).encode(),
        "game.json": msgspec.json.encode(describe(sources)),
        "four-colours.json": msgspec.json.encode(deck(four_colours=True)),
        "book.json": msgspec.json.encode(
            {code: short_rulebook(Translator(code)) for code in LANGUAGES}
        ),
        "icon.svg": app_icon(32).svg(32, 32).encode(),
        **{f"icon-{name}.png": _icon(*shape) for name, shape in ICONS.items()},
        **{name: (fonts / name).read_bytes() for name in FONTS},
        **{f"sounds/{one.name}": one.read_bytes() for one in sorted(sounds.FOLDER.glob("*.wav"))},
    }


def _write_fonts(folder: Path) -> None:
    for name, weight in FONTS.items():
        (folder / name).write_bytes(web_font(weight))


def _icon(side: int, share: float | None) -> bytes:
    svg = app_icon(side).svg(side, side)
    if share:
        half = 120 / share
        svg = svg.replace("-128 -128 256 256", f"{-half} {-half} {2 * half} {2 * half}")
        cloth = 'x="-120" y="-120" width="240" height="240" rx="54"'
        svg = svg.replace(cloth, 'x="-200" y="-200" width="400" height="400"')
    pygame.image.save(pygame.image.load(BytesIO(svg.encode()), "svg"), png := BytesIO(), "icon.png")
    return png.getvalue()


def _index(assets: str) -> str:
    return Template((page.FOLDER / "app" / "index.html").read_text("utf-8")).substitute(
        page.sentences(),
        policy=POLICY,
        about=escape(Translator("ru")(ABOUT)),
        theme=THEME,
        word=WORD,
        assets=assets,
    )
