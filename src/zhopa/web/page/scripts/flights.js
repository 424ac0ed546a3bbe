// Cards in the air. They fly in a layer of their own, so that nothing else is laid out again.

import { patch } from "./dom.js";
import { card } from "./pictures.js";

/** @typedef {{x: number, y: number, width: number}} Spot */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {string} selector Of a card, or of a place for cards.
 * @returns {Spot | null}
 */
export function spotOf(selector) {
  const element = document.querySelector(selector);
  if (!element) return null;
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width: Math.min(width, height / 1.4) };
}

/**
 * Returns at once; the card is gone after `delay` and `time` milliseconds.
 * @param {string | null} name None is a back.
 * @param {Spot | null} from
 * @param {Spot | null} to
 * @param {number} time
 */
export function fly(name, from, to, time, delay = 0) {
  if (!from || !to || reducedMotion.matches || document.hidden) return;
  const width = Math.max(from.width, to.width);
  const holder = document.createElement("div");
  holder.style.setProperty("--w", `${width}px`);
  patch(holder, [card(name)]);
  document.getElementById("flights")?.append(holder);
  /** @param {Spot} spot */
  const at = (spot) => ({
    transform: `translate(${spot.x}px, ${spot.y}px) scale(${spot.width / width})`,
    opacity: 1,
  });
  const timing = { duration: time, delay, easing: "cubic-bezier(.2,.6,.3,1)" };
  holder.animate([at(from), at(to)], { ...timing, fill: name ? "forwards" : "none" });
  // A face lingers a moment over the card that takes its place, so that nothing blinks.
  setTimeout(() => holder.remove(), delay + time + 60);
}
