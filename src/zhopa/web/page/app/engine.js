// The page's end of the pipe to the game's Python, and what the player is told when it is in trouble.

import { button } from "../scripts/controls.js";
import { h } from "../scripts/dom.js";
import { ASSETS, t } from "../scripts/game.js";
import { icon, logo } from "../scripts/pictures.js";
import { store, stored } from "../scripts/storage.js";
import { isOutdated, keepOffline, takeUpdate } from "./offline.js";
import { question } from "./parts.js";

/** @import {End, Report, Unsaved} from "../engine/worker.js" */
/** @typedef {{heard: (frame: any) => void, changed: () => void, restarted: () => void}} Listener */

const WORKER = new URL("worker.js", ASSETS);
const RETRY = 3000;
// Seconds of silence after which a worker counts as dead. A phone may kill one without a word.
const STARTING = 90;
const ANSWERING = 20;

export const engine = {
  ready: false,
  /** The share of the download that has come. */
  progress: 0,
};

const state = {
  /** @type {End | ""} */
  end: "",
  cutOff: false,
  /** @type {Unsaved} */
  unsaved: "",
  /** Whether the player has put away the banner about that. It is back between games. */
  dismissed: false,
  stale: false,
  precious: false,
  between: true,
  /** Requests that the worker has not answered. */
  awaited: 0,
  silence: 0,
};

/** @type {Listener} */
let listener;
/** @type {Worker | undefined} */
let worker;
/** @type {string[]} */
let queued = [];

/** @param {Listener} newListener */
export function startEngine(newListener) {
  listener = newListener;
  setInterval(watch, 1000);
  // A tab that was restored behind another must not take the game from it.
  if (!document.hidden) start();
  else document.addEventListener("visibilitychange", start, { once: true });
}

/** @param {object} frame */
export function tell(frame) {
  queued.push(JSON.stringify(frame, wholeText));
  send();
}

/**
 * Half an emoji, as a paste may leave, is no text to Python.
 * @param {string} _key
 * @param {unknown} value
 */
function wholeText(_key, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "") : value;
}

/** @param {boolean} between Whether starting afresh would interrupt nothing. */
export function betweenGames(between) {
  if (between && !state.between) state.dismissed = false;
  state.between = between;
  renew();
}

function start() {
  if (isOutdated()) return takeUpdate();
  // The second came with Safari 16.4, which is also the first that runs Pyodide.
  if (!(window.WebAssembly && window.DecompressionStream)) return stop("too-old");
  worker = new Worker(WORKER, { type: "module" });
  worker.onmessage = (event) => hear(event.data);
  worker.onerror = (event) => stop(event instanceof ErrorEvent ? "failed" : "cut-off");
}

/** @param {End | ""} end */
function stop(end) {
  worker?.terminate();
  worker = undefined;
  engine.ready = false;
  Object.assign(state, { unsaved: "", stale: false, awaited: 0, silence: 0 });
  if (end === "cut-off") {
    state.cutOff = true;
    setTimeout(tryAgain, RETRY);
  } else state.end = end;
  if (end === "failed") keepOffline(renew); // a newer build may mend it
  listener.changed();
}

/** The host may have moved on to another build meanwhile, which only a reload brings. */
async function tryAgain() {
  const response = await fetch(WORKER, { method: "HEAD" }).catch(() => null);
  if (response?.status === 404) stop("failed");
  else start();
}

function restart() {
  stop("");
  queued = [];
  start();
  listener.restarted();
}

/** @param {Report} report */
function hear({ end, frames, answer, ready, progress, ...rest }) {
  if (end) return stop(end);
  const before = shown();
  Object.assign(state, rest, { silence: 0 });
  if (answer) state.awaited--;
  engine.progress = Math.max(engine.progress, progress ?? 0);
  if (ready) {
    engine.ready = true;
    send();
    keepOffline(renew); // only now, or both would download the engine
  }
  for (const frame of JSON.parse(frames ?? "[]")) listener.heard(frame);
  if (state.precious && !stored.persisting && !state.unsaved) {
    store({ persisting: true }); // once, because Firefox asks the player
    navigator.storage?.persist?.().catch(() => {});
  }
  if (shown() !== before) listener.changed();
  renew();
}

function shown() {
  const { cutOff, unsaved, precious } = state;
  return [engine.ready, Math.floor(100 * engine.progress), cutOff, unsaved, precious].join();
}

function send() {
  if (!engine.ready) return;
  for (const text of queued.splice(0)) {
    state.awaited++;
    worker?.postMessage(text);
  }
}

function watch() {
  const waiting = worker && (engine.ready ? state.awaited : engine.progress === 1);
  state.silence = waiting && !document.hidden ? state.silence + 1 : 0;
  if (state.silence > (engine.ready ? ANSWERING : STARTING)) stop("failed");
}

/** Moves to a newer build, or to files that could not be read at the start. */
function renew() {
  const nothingToLose = ["", "newer"].includes(state.unsaved); // only an update mends the second
  const idle = state.between && !state.awaited && !queued.length && nothingToLose;
  if (state.end === "replaced" || !(idle || state.end)) return;
  takeUpdate();
  if (state.stale) queueMicrotask(restart);
  state.stale = false;
}

/** What stands in place of every screen while there is no engine. */
export function engineScreen() {
  const { end } = state;
  if (!end) return null;
  /** @type {[title: string, about: string, label: string, action: () => void]} */
  const [title, about, label, action] =
    end === "replaced"
      ? [t("phone-other-tab"), t("engine-one-tab"), t("phone-play-here"), restart]
      : end === "too-old"
        ? [t("engine-too-old"), t("engine-too-old-about"), t("engine-copy"), copyAddress]
        : [
            t("engine-failed"),
            t("engine-failed-about"),
            t("engine-again"),
            () => location.reload(),
          ];
  const words = h("div", { role: "alert" }, h("h1", {}, title), h("p.about", {}, about));
  const column = h("div.column", {}, words, button(".main", action, label));
  return h("main.entrance.stopped", { "data-stopped": end }, logo(""), column);
}

function copyAddress() {
  const copying = navigator.clipboard?.writeText(location.href) ?? Promise.reject();
  copying.then(
    () => alert(t("engine-copied")),
    () => prompt(t("engine-copy"), location.href),
  );
}

export function engineBanner() {
  if (state.end) return null;
  if (state.cutOff && !engine.ready) {
    const props = { role: "alert", "data-banner": "cut-off" };
    return h("div.banner.engine", props, h("b", {}, t("engine-cut-off")));
  }
  if (state.unsaved && !state.dismissed) {
    const dismiss = () => Object.assign(state, { dismissed: true });
    const about = t("engine-unsaved-about", { cause: state.unsaved });
    return banner("unsaved", t("engine-unsaved"), about, dismiss);
  }
  if (state.between && state.precious && isForgetful() && !stored.warned) {
    const dismiss = () => store({ warned: true });
    return banner("forgetful", t("engine-forgetful"), t("engine-forgetful-about"), dismiss);
  }
  return null;
}

/**
 * One line, which covers no button. A tap tells the rest, and puts it away.
 * @param {string} name
 * @param {string} title
 * @param {string} about
 * @param {() => void} dismiss
 */
function banner(name, title, about, dismiss) {
  const onclick = () => {
    dismiss();
    question(title, about);
  };
  const line = h("button", { type: "button", onclick }, h("b", {}, title), icon("forward"));
  return h("div.banner.engine", { key: name, role: "alert", "data-banner": name }, line);
}

/** Safari, as every browser of an iPhone, deletes a site's storage after a week with no visit. */
function isForgetful() {
  const installed = matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;
  return navigator.vendor.startsWith("Apple") && !installed;
}
