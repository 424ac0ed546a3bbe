"""Emulated phones in a real Chromium, at a name that is not loopback's: no secure context."""

import shutil
import time
from contextlib import contextmanager

from tests.needs import program

NAME = "zhopa.test"
PATIENCE = 60
FLAGS = [
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
UPRIGHT, SMALLEST, SIDEWAYS, WIDE = (360, 740), (320, 568), (568, 320), (1280, 720)
OFFERED = '.felt:not([inert]) [data-move][aria-disabled="false"]:not(.stock)'
ANY_STEP = f'{OFFERED}, [data-action="ready"]'
# Where a finger finds the button and nothing over it, and how much of it is its own.
OWN_PART = """(button) => {
  const box = button.getBoundingClientRect();
  const own = (x, y) => button.contains(document.elementFromPoint(x, y));
  const [x, y] = [box.left + Math.min(12, box.width / 2), box.top + Math.min(12, box.height / 2)];
  let [left, right, top, bottom] = [x, x, y, y];
  if (!own(x, y)) return {x, y, width: 0, height: 0};
  while (own(left - 1, y)) left--;
  while (own(right + 1, y)) right++;
  const column = (left + 3 * right) / 4; // the next row may leave the left half of a card free
  while (own(column, top - 1)) top--;
  while (own(column, bottom + 1)) bottom++;
  const [width, height] = [right - left + 1, bottom - top + 1];
  return {x: left + width / 2, y: top + height / 2, width, height};
}"""

# Taps go by a clock of their own, so that a busy machine neither parts nor joins two of them.
# `hasty` is the number of those to come that follow the last one at once.
DELIBERATE = """{
  let now = 0;
  Object.defineProperty(Event.prototype, "timeStamp", {get: () => now});
  for (const start of ["pointerdown", "keydown"]) {
    addEventListener(start, () => { now += window.hasty-- > 0 ? 150 : 1000 }, true);
  }
}"""


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    # The same engine without a browser's own windows, which would double the work.
    path = shutil.which("chromium-headless-shell") or program("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


class Phone:
    def __init__(
        self, browser, size=UPRIGHT, language="ru", context=None, deliberate=True, **options
    ):
        """With a `context`, it is another tab of the same browser.

        A deliberate tap comes, by the page's clock, a second after the last one.
        """
        touch = size[0] < 1000
        self.context = context or browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            is_mobile=touch,
            locale=language,
            **options,
        )
        self.page, self.touch, self.faults = self.context.new_page(), touch, []
        if deliberate:
            self.page.add_init_script(DELIBERATE)
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._hear)

    def _hear(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def open(self, port, code="", path="/", **options):
        self.page.goto(f"http://{NAME}:{port}{path}" + (code and f"#{code}"), **options)
        return self

    def sit(self, name):
        self.page.fill("input", name)
        self.page.press("input", "Enter")
        self.page.wait_for_selector("main.waiting, main.table")
        return self

    def tap(self, selector):
        target = self.page.locator(selector).first
        target.tap() if self.touch else target.click()

    def press(self, label):
        target = self.page.get_by_role("button", name=label, exact=True).last
        target.tap() if self.touch else target.click()

    def tap_card(self, button):
        spot = button.evaluate(OWN_PART)
        finger = self.page.touchscreen.tap if self.touch else self.page.mouse.click
        finger(spot["x"], spot["y"])

    def middle(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap_twice(self, x, y, between=None, more=0):
        """150 ms apart, by the page's clock. `between` is what the first tap must have brought."""
        self.page.touchscreen.tap(x, y)
        if between:
            self.page.wait_for_selector(between)
        self.page.evaluate(f"window.hasty = {1 + more}")
        for _ in range(1 + more):
            self.page.touchscreen.tap(x, y)

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def sees(self, text):
        self.page.get_by_text(text).first.wait_for()

    @property
    def code(self):
        return self.page.url.partition("#")[2]

    @property
    def hand(self):
        return self.page.locator(".held").evaluate_all("all => all.map(one => one.dataset.move)")

    def step(self, among=ANY_STEP):
        """Makes a move or goes on from the results, if it can."""
        if button := self.page.query_selector(among):
            self.tap_card(button)

    def play_until(self, selector, *polled):
        self.until(
            lambda: self.has(selector) or self.step(f":is({ANY_STEP}):not({selector})"), *polled
        )

    def until(self, done, *polled):
        deadline = time.monotonic() + 5 * PATIENCE
        while not (result := done()):
            assert time.monotonic() < deadline, "it never happened"
            assert not self.faults
            for one in polled:
                one()
            self.page.wait_for_timeout(20)
        return result

    def by_socket(self):
        """On a busy machine, plain HTTP may open first."""
        self.page.route("**/http/open", lambda route: route.abort())
        return self

    def hurry(self):
        """Its cards fly twenty times as fast. Only the board's own waits are that short."""
        self.context.add_init_script(
            "const wait = setTimeout; window.setTimeout = (then, ms) =>"
            " wait(then, /at (pause|call) /.test(new Error().stack) ? ms / 20 : ms);"
        )
        return self
