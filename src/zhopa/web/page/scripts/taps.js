// The one guard against double taps. What the first tap brings under the finger, be it a button of the
// next screen or a card, takes no second one.

import { page } from "./state.js";

const DOUBLE_TAP = 400; // milliseconds
const FINGER = 40; // pixels between two taps that are meant for one place
const NEXT_CARD = 20; // neighbours in a full hand lie closer than a finger
const REPEATS = "input, [data-repeats]";

/** @param {EventTarget | null} target */
function controlAt(target) {
  return target instanceof Element ? target.closest("button, input, select, summary") : null;
}

/** @param {MouseEvent} event */
function isSecond(event) {
  const [first, control] = [page.tap, controlAt(event.target)];
  if (!first || event.timeStamp - first.time > DOUBLE_TAP) return false;
  if (control && control === first.control) return !control.matches(REPEATS);
  const cards = first.control?.matches(".held") && control?.matches(".held");
  if (!first.at || !event.detail) return !cards; // a key has no place
  const distance = Math.hypot(event.clientX - first.at[0], event.clientY - first.at[1]);
  return distance < (cards ? NEXT_CARD : FINGER);
}

/** @param {MouseEvent} event One that is ignored does not prolong the guard. */
function onClick(event) {
  if (isSecond(event)) {
    event.preventDefault();
    return event.stopPropagation();
  }
  const at = event.detail ? [event.clientX, event.clientY] : null;
  page.tap = { time: event.timeStamp, control: controlAt(event.target), at };
}

/** For a screen that has changed by itself, under a finger that may be on its way anywhere. */
export function ignoreNextTap() {
  page.tap = { time: new Event("").timeStamp, control: null, at: null };
}

export function guardTaps() {
  const forget = () => Object.assign(page, { tap: null });
  addEventListener("click", onClick, true);
  // A field takes the focus, and a list opens, before the click.
  addEventListener("mousedown", (event) => isSecond(event) && event.preventDefault(), true);
  addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) || forget(), true);
  addEventListener("input", forget, true);
}
