// Keeps one whole build of the site, and answers from it. A newer one waits until a page asks for it.

import { cacheName, Download } from "./download.js";

const scope = /** @type {any} */ (globalThis);
const ROOT = new URL(scope.registration.scope);
const CACHE = cacheName(ROOT, SITE.build);
const FILES = new Map(
  Object.entries(SITE.files).map(([path, integrity]) => [new URL(path, ROOT).href, integrity]),
);

/** Fetches whatever is missing. Another site of the same origin may have emptied the caches. */
async function fill() {
  const [cache, download] = [await caches.open(CACHE), new Download(ROOT)];
  if (!(await download.isCached())) await download.all();
  for (const [url, integrity] of FILES) {
    if (await cache.match(url)) continue;
    const request = new Request(url, { integrity });
    await cache.add(request).catch(() => cache.add(new Request(request, { cache: "reload" })));
  }
  if (!(await download.isCached())) throw new Error("no room for the engine");
}

async function sweep() {
  for (const name of await caches.keys()) {
    const ours = name.startsWith(cacheName(ROOT, ""));
    if (ours && name !== CACHE && name !== cacheName(ROOT, "engine")) await caches.delete(name);
  }
  await new Download(ROOT).sweep();
}

/** @param {Request} request */
function answer(request) {
  const path = new URL(request.url).pathname;
  if (request.mode === "navigate" && [ROOT.pathname, `${ROOT.pathname}index.html`].includes(path)) {
    return new Response(SITE.index, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
  // A room's server may live beside the site.
  if (request.method !== "GET" || !FILES.has(request.url)) return null;
  return caches
    .match(request.url, { cacheName: CACHE, ignoreVary: true })
    .catch(() => undefined)
    .then((found) => found ?? fetch(request));
}

addEventListener("install", (/** @type {any} */ event) => event.waitUntil(fill()));

addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(Promise.all([scope.clients.claim(), sweep()]));
});

addEventListener("fetch", (/** @type {any} */ event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});

addEventListener("message", (/** @type {any} */ event) => {
  if (event.data === "switch") scope.skipWaiting();
  if (event.data === "fill") event.waitUntil(fill().then(() => event.source.postMessage("whole")));
});
