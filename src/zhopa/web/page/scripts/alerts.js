// Gets the player's attention, and keeps the keyboard's focus where the next move is.

import { game, t } from "./game.js";
import { offered } from "./hand.js";
import { play } from "./sound.js";
import { board, change, isAutoplay, page, secondsUntil, shownWord } from "./state.js";

const TICKING = 5; // the last seconds of a blitz turn

export function title() {
  const word = shownWord() || Object.keys(game.signs).join("");
  if (page.state?.legal.length && !page.paused && !isAutoplay())
    return `● ${t("phone-your-turn")} · ${word}`;
  return page.room?.words.name ? `${page.room.words.name} · ${word}` : word;
}

/** Call it a few times a second. */
export function countDown() {
  const deadline = page.paused?.until ?? page.countdown?.until ?? page.deadline;
  const left = deadline ? secondsUntil(deadline) : null;
  if (left === page.second) return;
  if (left && left <= TICKING && offered().length) play("tick");
  change({ second: left });
}

/** After each drawing. A card that was played, or a screen that has gone, took the focus along. */
export function keepFocus() {
  const focused = document.activeElement;
  const lost = focused === document.body || focused?.closest("[inert]");
  const stale = board.shown !== page.focusedFor && focused?.matches('[aria-disabled="true"]');
  if (!page.keyboard || page.dialog || !(lost || stale)) return;
  const next = document.querySelector(
    '.cover .main, .felt:not([inert]) [data-move][aria-disabled="false"]:not(.stock)',
  );
  if (!(next instanceof HTMLElement)) return;
  page.focusedFor = board.shown;
  next.focus();
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  page.keyboard = true;
  const typing =
    event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
  if (event.repeat && (event.key === "Enter" || (event.key === " " && !typing)))
    event.preventDefault();
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step || typing || page.dialog) return;
  const moves = [...document.querySelectorAll("[data-move]:not(.stock)")];
  const next = moves.at(
    (moves.indexOf(/** @type {Element} */ (event.target)) + step) % moves.length,
  );
  if (next instanceof HTMLElement) next.focus();
}
