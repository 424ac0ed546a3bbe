// Gets the player's attention, and keeps the keyboard's focus where the next move is.

import { app, redraw, secondsUntil } from "./app.js";
import { board } from "./board.js";
import { t } from "./game.js";
import { isAutoplay, offered } from "./hand.js";
import { tableWord } from "./house.js";
import { callToMove, play } from "./sound.js";

/** @import {State} from "./frames.js" */

const TICKING = 5; // the last seconds of a blitz turn

/** @type {State | null} */
let before = null;
/** @type {number | null} */
let second = null;

/** @param {State} state The board has finished showing it. */
export function announce(state) {
  const fates = state.sheet?.at(-1)?.counts.map((count) => count?.fate ?? "stands") ?? [];
  if (state.turn === null && state.events.length) {
    if (fates.includes("letter")) play("letter");
    else if (fates.some((fate) => fate !== "stands")) play("lucky");
  } else if (state.legal.length && !before?.legal.length && !isAutoplay()) {
    callToMove();
  }
  before = state;
}

export function title() {
  const word = (app.invited && app.preview?.word) || tableWord();
  if (app.state?.legal.length && !app.paused && !isAutoplay())
    return `● ${t("phone-your-turn")} · ${word}`;
  return app.room ? `${app.room.name} · ${word}` : word;
}

/** Call it a few times a second. */
export function countDown() {
  const deadline = app.paused?.until ?? app.countdown?.until ?? app.deadline;
  const left = deadline ? secondsUntil(deadline) : null;
  if (left === second) return;
  second = left;
  if (left && left <= TICKING && offered().length) play("tick");
  redraw();
}

/** After each drawing. A card that was played, or a screen that has gone, took the focus along. */
export function keepFocus() {
  const focused = document.activeElement;
  const lost = focused === document.body || focused?.closest("[inert]");
  const stale = board.shown !== focusedFor && focused?.matches('[aria-disabled="true"]');
  if (!app.keyboard || app.dialog || !(lost || stale)) return;
  const next = document.querySelector(
    '.cover .main, .felt:not([inert]) [data-move][aria-disabled="false"]:not(.stock)',
  );
  if (!(next instanceof HTMLElement)) return;
  focusedFor = board.shown;
  next.focus();
}

/** @type {State | null} */
let focusedFor = null;

/** @param {KeyboardEvent} event */
export function onKey(event) {
  app.keyboard = true;
  const typing =
    event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
  if (event.repeat && (event.key === "Enter" || (event.key === " " && !typing)))
    event.preventDefault();
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step || typing || app.dialog) return;
  const moves = [...document.querySelectorAll("[data-move]:not(.stock)")];
  const next = moves.at(
    (moves.indexOf(/** @type {Element} */ (event.target)) + step) % moves.length,
  );
  if (next instanceof HTMLElement) next.focus();
}
