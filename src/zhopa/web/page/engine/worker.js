// Runs the game's Python beside the page. What a step has changed is stored before it is answered.

import { Database, Replaced } from "./database.js";
import { Download, Gone } from "./download.js";

/**
 * @typedef {"" | "full" | "newer" | "refused"} Unsaved Why the database lacks the latest changes.
 * @typedef {"too-old" | "failed" | "cut-off" | "replaced"} End
 *
 * @typedef {object} Report
 * @property {number} [progress] Of the download, from 0 to 1.
 * @property {boolean} [cutOff] Whether the download waits for the network.
 * @property {boolean} [ready]
 * @property {string} [frames] A JSON array.
 * @property {boolean} [answer] Whether the frames answer a request.
 * @property {Unsaved} [unsaved]
 * @property {boolean} [stale]
 * @property {boolean} [precious]
 * @property {End} [end]
 */

const ROOT = new URL("../../", import.meta.url);
const RETRY = 2000;

const database = new Database(`zhopa ${ROOT.pathname}`);
const tabs = new BroadcastChannel(database.title);
/** @type {Unsaved} */
let unsaved = "";
let wakeTimer = 0;

/** @param {Report} news */
function report(news) {
  postMessage(news);
}

/** @param {End} why */
function end(why) {
  report({ end: why });
  close();
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  end(error instanceof WebAssembly.CompileError ? "too-old" : "failed");
}

async function download() {
  const files = new Download(ROOT, (progress) => report({ progress, cutOff: false }));
  for (;;) {
    try {
      return await files.all();
    } catch (error) {
      if (error instanceof Gone) throw error;
      report({ cutOff: true });
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  }
}

/**
 * @param {any} disk Emscripten's file system.
 * @param {ArrayBuffer} pack A line of JSON with each file's path and size, and then the files.
 */
function unpack(disk, pack) {
  const bytes = new Uint8Array(pack);
  let at = bytes.indexOf(10) + 1;
  let made = "";
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (folder !== made) disk.mkdirTree(folder);
    disk.writeFile(path, bytes.subarray(at, at + size), { canOwn: true });
    [made, at] = [folder, at + size];
  }
}

async function startPython() {
  const indexURL = new URL(ENGINE.pyodide, ROOT).href;
  // A module that failed to come cannot be asked for again, so the page starts another worker.
  const modules = Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(indexURL + name)),
  ).catch((error) => {
    end(error instanceof SyntaxError ? "too-old" : "cut-off");
    return new Promise(() => {});
  });
  const [wasm, ...packs] = await download();
  report({ progress: 1, cutOff: false });
  const unpacked = Promise.all(packs.map((pack) => pack.arrayBuffer()));
  const [loader, runtime] = await modules;

  // Pyodide can only fetch its files, and waits for ever if they don't compile.
  globalThis.fetch = async (url) => (String(url).endsWith(".wasm") ? wasm : new Response());
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...all) => {
    const instance = instantiateStreaming(...all);
    instance.catch(fail);
    return instance;
  };
  return loader.loadPyodide({
    indexURL,
    lockFileContents: ENGINE.lock,
    env: { PYTHONPATH: ENGINE.lib },
    createPyodideModule: runtime.default,
    /** @param {unknown} disk */
    fsInit: async (disk) => {
      for (const pack of await unpacked) unpack(disk, pack);
    },
  });
}

/** @param {any} error */
function noteRefusal(error) {
  if (error instanceof Replaced) throw error;
  /** @type {Record<string, Unsaved>} */
  const known = { QuotaExceededError: "full", VersionError: "newer" };
  unsaved = known[error?.name] ?? "refused";
}

async function save() {
  try {
    do await database.commit(Boolean(unsaved));
    while (database.unsaved);
    if (unsaved) tabs.postMessage("taken");
    unsaved = "";
  } catch (error) {
    noteRefusal(error);
    keepTrying();
  }
}

/** While the database refuses, play doesn't wait for it. */
function keepTrying() {
  setTimeout(async () => {
    await save().catch(stop);
    report(storage());
  }, RETRY);
}

function storage() {
  return { unsaved, stale: database.stale, precious: database.precious };
}

/** @param {unknown} error */
function stop(error) {
  if (error instanceof Replaced) end("replaced");
  else fail(error);
}

async function start() {
  const loading = database.load().then(() => tabs.postMessage("taken"), noteRefusal);
  const [python] = await Promise.all([startPython(), loading]);
  Object.assign(globalThis, { python }); // for the console
  const step = python.pyimport("zhopa.web.app.browser").start(database);
  if (unsaved) keepTrying();
  report({ ready: true, ...storage() });
  return step;
}

let queue = start();
queue.catch(stop);

/** @param {string} [request] */
function take(request) {
  queue = queue.then(async (step) => {
    clearTimeout(wakeTimer);
    /** @type {string} */
    const result = step(request, performance.now() / 1000);
    const cut = result.indexOf(" ");
    const [wait, frames] = [JSON.parse(result.slice(0, cut)), result.slice(cut + 1)];
    if (database.unsaved && !unsaved) await save();
    report({ frames, answer: request !== undefined, ...storage() });
    if (wait !== null) wakeTimer = setTimeout(take, 1000 * wait);
    return step;
  });
  queue.catch(stop);
}

addEventListener("message", (event) => take(event.data));
tabs.onmessage = () => unsaved || end("replaced"); // what is unsaved exists only here
