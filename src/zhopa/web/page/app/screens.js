// The stack of screens, what each has asked for, and the browser's Back button.

import { iconButton } from "../scripts/controls.js";
import { closeDialog } from "../scripts/dialogs.js";
import { h } from "../scripts/dom.js";
import { language, t } from "../scripts/game.js";
import { change, page, redraw } from "../scripts/state.js";
import { stored } from "../scripts/storage.js";
import { ask, Refused } from "./asking.js";
import { engine } from "./engine.js";

/** @import {Child, View} from "../scripts/dom.js" */
/** @import {Answers} from "./answers.js" */

/**
 * @typedef {object} Screen
 * @property {string} name
 * @property {number} id
 * @property {Record<string, any>} args What it was opened with. It keeps its own choices here too.
 * @property {Record<string, {key: string, value?: any, cancel(): void}>} answers
 * @property {number | null} progress The share that is done of long work.
 * @property {string} refusal
 * @property {number} scrolled
 *
 * @typedef {object} Kind
 * @property {(args: any) => View} draw
 * @property {() => void} [back] In place of closing it.
 * @property {() => void} [closed]
 */

/** @type {Record<string, Kind>} Each module adds its own. */
export const screens = {};

/** @type {Screen[]} */
export const stack = [];

const count = {
  screens: 0,
  /** Rises when every answer may be out of date. */
  changes: 0,
  /** How many entries of the browser's history, up to the present one, are ours. */
  depth: Number(history.state?.depth) || 0,
  goingBack: false,
};
Reflect.deleteProperty(stored, "depth"); // it belongs to an entry, and not to the player

export function top() {
  return stack[stack.length - 1];
}

/**
 * @param {string} name
 * @param {Record<string, any>} args
 */
export function go(name, args = {}) {
  const id = ++count.screens;
  stack.push({ name, id, args, answers: {}, progress: null, refusal: "", scrolled: 0 });
  change({ dialog: "", under: null });
}

/** @param {number} depth So many screens stay. */
export function closeTo(depth) {
  for (const screen of stack.splice(Math.max(1, depth)).reverse()) {
    for (const answer of Object.values(screen.answers)) answer.cancel();
    screens[screen.name].closed?.();
  }
  change({ dialog: "", under: null });
  refresh();
}

export function back() {
  if (page.dialog) closeDialog();
  else (screens[top().name].back ?? (() => closeTo(stack.length - 1)))();
}

/** Has the screens ask their questions again. They show the old answers meanwhile. */
export function refresh() {
  count.changes++;
  redraw();
}

/**
 * For the top screen, which is drawn again when the answer has come.
 * @template {keyof Answers} What
 * @param {What} what
 * @param {object} args
 * @returns {Answers[What] | undefined}
 */
export function asked(what, args = {}) {
  const screen = top();
  const [old, key] = [screen.answers[what], JSON.stringify([args, language(), count.changes])];
  if (old?.key !== key) {
    old?.cancel();
    /** @param {Partial<Screen>} changes */
    const note = (changes) => Object.assign(screen, changes) && redraw();
    const question = ask(what, args, (done, total) => note({ progress: done / (total || 1) }));
    const answer = { key, value: old?.value, cancel: question.cancel };
    screen.answers[what] = answer;
    question.then(
      (value) => {
        answer.value = value;
        note({ progress: null, refusal: "" });
      },
      (error) => {
        if (!(error instanceof Refused)) throw error;
        note({ progress: null, refusal: error.message });
      },
    );
  }
  return screen.answers[what].value;
}

/** @param {Record<string, any>} changes To the top screen's own choices. */
export function choose(changes) {
  Object.assign(top().args, changes);
  redraw();
}

/**
 * A screen with a heading and a way back. While `content` is undefined, it says what it waits for.
 * @param {string} title
 * @param {Child} content
 * @param {{tools?: Child, footer?: Child}} more Beside the heading, and under the thumb.
 */
export function sheet(title, content, { tools, footer } = {}) {
  const screen = top();
  /** @type {(element: HTMLElement, fresh: boolean) => void} */
  const shown = (element, fresh) => {
    if (!fresh) return;
    element.querySelector(".scrolls")?.scrollTo(0, screen.scrolled);
    element.querySelector("h1")?.focus({ preventScroll: true });
  };
  /** @param {{target: HTMLElement}} event */
  const onscroll = (event) => Object.assign(screen, { scrolled: event.target.scrollTop });
  const heading = h("h1", { tabindex: -1 }, h("span", {}, title));
  const body = screen.refusal ? h("p.trouble", { role: "alert" }, screen.refusal) : content;
  return h(
    "main.sheet",
    { key: screen.id, "data-screen": screen.name, "aria-busy": body === undefined, shown },
    h("header.bar", {}, iconButton("back", t("common-back"), back), heading, tools),
    h(
      "div.scrolls",
      { tabindex: 0, onscroll },
      h("div.body", {}, body ?? waiting(screen.progress)),
    ),
    footer && h("footer", {}, footer),
  );
}

/** @param {number | null} share Of the work, if that is known. The download's comes first. */
export function waiting(share = null) {
  const downloading = !engine.ready && engine.progress < 1;
  const value = downloading ? engine.progress : share;
  let text = t(engine.ready ? "phone-loading" : "alone-starting");
  if (downloading) text = t("alone-loading", { percent: Math.floor(100 * engine.progress) });
  return h("label.waits", {}, h("span", {}, text), h("progress", { value }));
}

/**
 * Call it after each drawing. Each screen and dialog has an entry of its own, made with the tap that
 * opened it, because Chromium's Back passes over any other.
 */
export function followHistory() {
  const wanted = stack.length - 1 + (page.dialog ? 1 : 0);
  if (count.goingBack) return;
  while (count.depth < wanted) history.pushState({ ...history.state, depth: ++count.depth }, "");
  if (count.depth === wanted) return;
  count.goingBack = true;
  history.go(wanted - count.depth);
}

export function onHistory() {
  const depth = Number(history.state?.depth) || 0;
  const pressed = !count.goingBack && depth < count.depth;
  Object.assign(count, { depth, goingBack: false });
  if (pressed) back();
  redraw();
}
