"""The built site: it comes whole, plays with no network, and makes way for the next build."""

import gzip
import json
import re
from io import BytesIO
from pathlib import Path

import pytest

from scripts.site.folder import build, site
from tests.app import answers
from tests.app.phones import CONTINUE, QUICK, settings
from tests.web.phones import OFFERED
from tests.words import ru

pytestmark = pytest.mark.slow
FLOAT = re.compile(r"-?\d+\.\d+(?:e-?\d+)?")


def build_of(phone):
    return phone.page.get_attribute('script[type="module"]', "src")


def test_it_is_small_and_has_what_an_app_needs(built):
    from PIL import Image

    packed = (one if name.endswith(".bin") else gzip.compress(one) for name, one in built.items())
    assert sum(map(len, packed)) <= 10_000_000
    manifest = json.loads(built["manifest.json"])
    assert (manifest["start_url"], manifest["display"]) == ("./", "standalone")
    for icon in manifest["icons"]:
        picture = Image.open(BytesIO(built[icon["src"]])).convert("RGBA")
        assert icon["sizes"] == "{}x{}".format(*picture.size)
        assert (picture.getpixel((0, 0))[3] == 255) == (icon["purpose"] == "maskable")
    assert "Mozilla Public License Version 2.0" in built["licences.txt"].decode()
    page = built["index.html"].decode()
    assert "default-src 'none'" in page and "'unsafe-" not in page and "//" not in page


def test_a_folder_with_somebody_elses_site_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(SystemExit, match="Choose another folder"):
        build(tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_download_that_breaks_off_goes_on_and_python_answers_as_at_home(phone, host):
    host.budget = 3_000_000
    player, asked = phone(), []
    player.context.on("request", lambda request: asked.append(request.url))
    player.visit().wait('[data-banner="cut-off"]')
    assert player.has(QUICK) and not player.has("html[data-offline]")
    player.page.reload()
    player.wait('[data-banner="cut-off"]')
    host.budget = None
    player.is_kept()
    pieces = [name for name in host.sent if name.endswith(".bin")]
    assert sorted(pieces) == sorted(name for name in host.files if name.endswith(".bin"))
    assert not player.has("[data-banner]")
    assert all(url.startswith((host.url, "data:")) for url in asked)

    source = Path(answers.__file__).read_text("utf-8")
    run = "(code) => python.runPython(code)"
    assert player.worker.evaluate(run, f"{source}\nimport_everything()") > 100
    theirs, ours = (
        json.loads(player.worker.evaluate(run, "answers()")),
        json.loads(answers.answers()),
    )
    # Two maths libraries may round the last digit apart.
    figures = [[float(one) for one in FLOAT.findall(side["review"])] for side in (theirs, ours)]
    assert figures[0] == pytest.approx(figures[1]) and figures[0]
    for side in (theirs, ours):
        side["review"] = FLOAT.sub("", side["review"])
    assert theirs == ours


def test_an_update_comes_whole_between_games_and_keeps_everything(phone, host):
    player = phone().holding(settings()).visit()
    player.is_kept()
    old = build_of(player.deal())
    look = "navigator.serviceWorker.ready.then((one) => one.update()).then(() => {})"
    state = "navigator.serviceWorker.ready.then((one) => [!!one.installing, !!one.waiting])"

    newer = site("the next build")
    host.files = {name: data for name, data in newer.items() if not name.endswith("book.json")}
    player.page.evaluate(look)
    player.until(lambda: player.page.evaluate(state) == [False, False])  # not whole, so dropped
    host.files, host.sent = newer, []
    player.page.evaluate(look)
    player.until(lambda: player.page.evaluate(state) == [False, True])
    assert not any(name.endswith(".bin") for name in host.sent)  # the engine is the same
    host.stop()
    player.move()
    assert build_of(player) == old
    hand = player.hand

    renewed = f'script[type="module"]:not([src="{old}"])'
    other = phone(context=player.context).visit()  # its first screen is between games
    other.wait(renewed, "attached")
    other.is_kept()
    session = player.context.new_cdp_session(player.page)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")  # as when it is idle: a reload then takes longer
    player.press(ru("phone-play-here"))  # with its own build gone, and no network
    player.wait(renewed, "attached")
    player.is_kept()
    assert build_of(player).encode() in newer["index.html"]
    assert player.deal(CONTINUE).hand == hand
    assert len(player.page.evaluate("caches.keys()")) == 2  # this build's, and the engine's


def test_a_browser_that_is_too_old_is_told(phone):
    player = phone()
    player.page.add_init_script("delete window.DecompressionStream")
    player.visit().sees(ru("engine-too-old"))


def test_an_engine_that_is_damaged_or_dies_leaves_a_way_on(phone, host, built):
    piece = next(name for name in built if name.startswith("engine/game-"))
    host.files[piece] = built[piece][::-1]
    player = phone().holding(settings()).visit()
    player.sees(ru("engine-failed"))
    host.files[piece] = built[piece]
    player.press(ru("engine-again"))
    hand = player.deal().hand

    player.worker.evaluate("() => void setTimeout(() => { throw new Error('out of memory') })")
    player.sees(ru("engine-failed"))
    player.faults.clear()
    player.press(ru("engine-again"))
    assert player.deal(CONTINUE).hand == hand

    # A phone may also stop it without a word. The page's seconds then pass fifty times as fast.
    player.context.add_init_script(
        "const every = setInterval;"
        "window.setInterval = (then, ms) => every(() => {"
        "  for (let i = window.dead ? 50 : 1; i--; ) then();"
        "}, ms);"
    )
    player.visit().deal(CONTINUE)
    player.worker.evaluate("() => void setTimeout(close)")
    player.until(lambda: not player.page.workers)
    player.page.evaluate("window.dead = true")
    player.until(lambda: player.has('[data-stopped="failed"]') or player.step(OFFERED))
