"""The app, in headless Chromium: its size, its starts, its Python, a long history, and memory."""

import gzip
import json
import statistics
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace
from playwright.sync_api import Browser

from benchmarks import app_work
from benchmarks.page import NETWORK, SLOWER
from scripts.site.engine import pyodide
from scripts.site.folder import site
from tests.app.hosts import Host
from tests.app.phones import LISTENER, QUICK, TAPPER, AppPhone, settings
from tests.games import played
from tests.web.phones import chromium
from zhopa.records.record import encode

TURNS = 5
STARTS = 11  # a single one varies by a third
HISTORY, GAME = '[data-action="history"]', "main .game"
REVIEW, REVIEWED = '[data-action="review"]', '[data-screen="review"] .whole'
BARE = b"""
import { loadPyodide } from "./pyodide.mjs";
const began = performance.now();
await loadPyodide();
postMessage(performance.now() - began);
"""
RUN_BARE = """() => new Promise((resolve) => {
  const worker = new Worker("bare/start.js", {type: "module"});
  worker.onmessage = ({data}) => resolve(data, worker.terminate());
})"""
# Timed inside the page, where the driver's own delays don't count.
SEEN = """
window.seen = (selector) => new Promise((resolve) => {
  const look = () => document.querySelector(selector) && !watcher.disconnect() &&
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  const watcher = new MutationObserver(look);
  watcher.observe(document, {childList: true, subtree: true, attributes: true});
  look();
});"""
LONGEST_FRAME = """async ([button, end]) => {
  let [last, longest, going] = [0, 0, true];
  const frame = (now) => {
    [last, longest] = [now, Math.max(longest, now - (last || now))];
    if (going && !document.querySelector(end)) requestAnimationFrame(frame);
  };
  dispatchEvent(new Event("input")); // or the tap would count as a double one
  document.querySelector(button).click();
  requestAnimationFrame(frame);
  await seen(end);
  going = false;
  return longest;
}"""


def tell(what: str, value: float, unit: str, target: float | None = None) -> None:
    verdict = f" (at most {target}: {'met' if value <= target else 'MISSED'})" if target else ""
    print(f"{what}: {value:.2f} {unit}{verdict}", flush=True)


def first_visit(browser: Browser, host: Host) -> float:
    phone = AppPhone(browser, host, device_scale_factor=2)
    session = phone.context.new_cdp_session(phone.page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", {"offline": False, **NETWORK})
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    phone.page.add_init_script(f"{SEEN} window.first = seen('{QUICK}')")
    taken = phone.visit().page.evaluate("first")
    phone.context.close()
    return taken / 1000


def later_starts(browser: Browser, host: Host) -> None:
    """The two take turns, each with its files already in the browser."""
    phone, ours, bare = AppPhone(browser, host), [], []
    phone.page.add_init_script(
        f"""{SEEN} {LISTENER}
        seen('{QUICK}').then(() => document.querySelector('{QUICK}').click());
        window.dealt = new Promise((resolve) => {{
          window.onFrame = (frame) => frame.type === "state" && resolve(performance.now());
        }});"""
    )
    phone.holding(settings()).visit().is_kept()
    for _ in range(1 + STARTS):
        phone.page.goto(f"{host.url}licences.txt")
        bare.append(phone.page.evaluate(RUN_BARE))
        ours.append(phone.visit().page.evaluate("dealt"))
    phone.context.close()
    tell("a later start, from the address to a deal", statistics.median(ours[1:]), "ms")
    tell("a bare loadPyodide()", statistics.median(bare[1:]), "ms")
    tell(
        "their ratio",
        statistics.median(a / b for a, b in zip(ours[1:], bare[1:], strict=True)),
        "",
        0.6,
    )


def python(browser: Browser, host: Host) -> None:
    phone = AppPhone(browser, host).visit()
    phone.is_kept()
    run = "(code) => python.runPython(code)"
    phone.worker.evaluate(run, Path(app_work.__file__).read_text("utf-8"))
    for work in (app_work.hints, app_work.review):
        turns = [(phone.worker.evaluate(run, f"{work.__name__}()"), work()) for _ in range(TURNS)]
        tell(f"{work.__name__}, in the worker", 1000 * statistics.median(a for a, _ in turns), "ms")
        tell("as a multiple of CPython's", statistics.median(a / b for a, b in turns), "", 3)
    phone.context.close()


def histories(browser: Browser, host: Host) -> None:
    games = [played(seed, letters=3) for seed in range(10)]
    phones = {}
    for size in (10, 1000):
        records = (replace(games[one % 10], id=str(one), local_seat=0) for one in range(size))
        files = {f"archive/{one.id}.json": encode(one).decode() for one in records}
        phones[size] = phone = AppPhone(browser, host).holding(settings() | files)
        phone.page.add_init_script(
            f"""{SEEN} {LISTENER}
            window.menu = new Promise((resolve) => {{
              window.onFrame = (frame) => frame.value?.ladder && resolve(performance.now());
            }});"""
        )
        phone.visit().tap(HISTORY)
        phone.until(lambda phone=phone: phone.has(GAME))  # the index is built once
        phone.page.goto("about:blank")

    def opening(phone: AppPhone) -> tuple[float, float]:
        menu = phone.visit().page.evaluate("menu")
        history = phone.page.evaluate(
            f"""async () => {{
              const began = await seen('{HISTORY}');
              document.querySelector('{HISTORY}').click();
              return (await seen('{GAME}')) - began;
            }}"""
        )
        phone.page.goto("about:blank")
        return menu, history

    turns = [(opening(phones[10]), opening(phones[1000])) for _ in range(TURNS)]
    for index, what in enumerate(("the first screen with its figures", "the history")):
        tell(f"{what}, with 1,000 games", statistics.median(b[index] for _, b in turns), "ms")
        ratio = statistics.median(b[index] / a[index] for a, b in turns)
        tell("as a multiple of that with 10", ratio, "", 1.5)

    phone = phones[10].visit()
    phone.tap(HISTORY)
    phone.tap(f"{GAME} >> nth=9")  # the latest ones have been reviewed unasked
    phone.wait(REVIEW)
    longest = phone.page.evaluate(LONGEST_FRAME, [REVIEW, REVIEWED])
    tell("the page's longest frame while the worker reviews", longest, "ms", 50)
    for phone in phones.values():
        phone.context.close()


def memory(browser: Browser, host: Host) -> None:
    phone = AppPhone(browser, host).holding(settings(levels=["expert"] * 5, letters=3))
    counter = "ended = 0; onFrame = (one) => { ended += one.type === 'record' };"
    phone.page.add_init_script(f"{LISTENER} {counter} {TAPPER}")
    session = phone.visit().context.new_cdp_session(phone.page)
    for games in (2, 6, 10):
        phone.page.wait_for_function(f"() => ended >= {games}", timeout=0, polling=200)
        session.send("HeapProfiler.collectGarbage")
        page = session.send("Runtime.getHeapUsage")["usedSize"]
        heap, objects = json.loads(
            phone.worker.evaluate(
                "() => `[${python._module.HEAP8.length},"
                " ${python.runPython('import gc; gc.collect(); len(gc.get_objects())')}]`"
            )
        )
        print(
            f"after {games} games: the page's heap {page / 1e6:.1f} MB, "
            f"Python's {heap / 1e6:.1f} MB with {objects} objects",
            flush=True,
        )
    phone.context.close()


def first_visits(browser: Browser, host: Host) -> None:
    taken = statistics.median(first_visit(browser, host) for _ in range(TURNS))
    tell("the first screen on the slowed phone", taken, "s", 2)


PARTS: list[Callable[[Browser, Host], None]] = [
    first_visits,
    later_starts,
    python,
    histories,
    memory,
]


def main() -> None:
    files = site()
    tell(
        "the site, gzipped", sum(len(gzip.compress(one)) for one in files.values()) / 1e6, "MB", 10
    )
    files |= {f"bare/{one.name}": one.read_bytes() for one in pyodide().iterdir() if one.is_file()}
    with Host(files | {"bare/start.js": BARE}) as host, chromium() as browser:
        for part in PARTS:
            part(browser, host)


if __name__ == "__main__":
    main()
