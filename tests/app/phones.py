"""A phone with the app, and a look into its database."""

import json

from tests.app.hosts import PATH
from tests.web.phones import ANY_STEP, OFFERED, Phone
from zhopa.records.reading import parse_record

QUICK, CONTINUE = '[data-action="quick"]', '[data-action="continue"]'
REMATCH = '[data-action="rematch"]'
# Hands `onFrame` each frame as the page gets it.
LISTENER = """
window.Worker = class extends Worker {
  constructor(...all) {
    super(...all);
    this.addEventListener("message", ({data}) => {
      for (const frame of JSON.parse(data.frames ?? "[]")) window.onFrame?.(frame);
    });
  }
};"""
# Plays game after game, as fast as it can.
TAPPER = f"""
setInterval(() => {{
  const selectors = {json.dumps([ANY_STEP, REMATCH, CONTINUE, QUICK])};
  dispatchEvent(new Event("input")); // or the tap might count as a double one
  selectors.map((one) => document.querySelector(one)).find(Boolean)?.click();
}}, 20);"""
# Spelled out apart from the app's own, since what a player has stored must always open.
DATABASE = """async ([name, version, files]) => {
  const done = (one) => new Promise((resolve, reject) => {
    one.onsuccess = one.oncomplete = () => resolve(one.result);
    one.onerror = () => reject(one.error);
  });
  const opening = indexedDB.open(name, version ?? undefined);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("files");
    opening.result.createObjectStore("tabs").put("an earlier visit", "owner");
  };
  const database = await done(opening);
  const store = database.transaction("files", "readwrite").objectStore("files");
  for (const [key, text] of Object.entries(files)) {
    const file = {data: new TextEncoder().encode(text), time: 1798000000};
    store.put(typeof text === "string" ? file : text, key);
  }
  const [keys, values] = [store.getAllKeys(), store.getAll()];
  await done(store.transaction);
  database.close();
  const shown = values.result.map((one) => (one.data ? new TextDecoder().decode(one.data) : one));
  return Object.fromEntries(keys.result.map((key, index) => [key, shown[index]]));
}"""


def settings(**values):
    """Of a player who needs no lesson and no animation."""
    usual = {"version": 1, "animation": "none", "lesson_offered": True, "seats": 2}
    return {"settings.json": json.dumps(usual | values)}


class AppPhone(Phone):
    def __init__(self, browser, host, *args, **options):
        super().__init__(browser, *args, **options)
        self.host = host

    def holding(self, files, version=None):
        """Stores them before the app is opened."""
        self.page.goto(f"{self.host.url}licences.txt")
        self.page.evaluate(DATABASE, [f"zhopa {PATH}", version, files])
        return self

    def visit(self):
        self.page.goto(self.host.url)
        return self

    def wait(self, selector, state="visible"):
        return self.page.wait_for_selector(selector, state=state)

    def is_kept(self):
        return self.wait("html[data-offline]", "attached")

    def deal(self, button=QUICK):
        self.tap(button)
        self.until(lambda: self.has(OFFERED) or self.step('[data-action="ready"]'))
        return self

    def move(self):
        """Makes one, and waits for the next turn."""
        before = self.hand
        self.until(lambda: (self.hand != before and self.has(OFFERED)) or self.step())

    @property
    def worker(self):
        """The engine's. Its `python` is Pyodide."""
        return self.until(lambda: self.page.workers)[-1]

    def files(self):
        return self.page.evaluate(DATABASE, [f"zhopa {PATH}", None, {}])

    def records(self, folder):
        named = self.files().items()
        return [
            parse_record(text.encode()) for name, text in named if name.startswith(f"{folder}/")
        ]
