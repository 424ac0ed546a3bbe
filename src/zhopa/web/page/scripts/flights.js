// Cards in the air. They fly in a layer of their own, so that nothing else is laid out again.

import { patch } from "./dom.js";
import { card } from "./pictures.js";
import { page } from "./state.js";

/** @typedef {{x: number, y: number, width: number}} Spot */

const EASING = "cubic-bezier(.2,.6,.3,1)";
const LINGER = 60; // milliseconds over the card that takes its place, so that nothing blinks
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {string} selector Of a card, or of a place for cards.
 * @returns {Spot | null}
 */
export function spotOf(selector) {
  const element = document.querySelector(selector);
  return element && spotOfElement(element);
}

/** @param {Element} element */
function spotOfElement(element) {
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
  const timing = {
    duration: time / page.speed,
    delay: delay / page.speed,
    easing: EASING,
  };
  holder.animate([at(from), at(to)], { ...timing, fill: name ? "forwards" : "none" });
  setTimeout(() => holder.remove(), (delay + time) / page.speed + LINGER);
}

/**
 * The player's own card flies itself: it is painted already, so it sets off in the very next frame.
 * @param {HTMLElement} held
 * @param {Spot | null} to
 * @param {number} time
 */
export function throwCard(held, to, time) {
  if (!to || reducedMotion.matches) return;
  const from = spotOfElement(held);
  const way = `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${to.width / from.width})`;
  const { transform } = held.style;
  const timing = { duration: time / page.speed, easing: EASING };
  const frames = { transform: [`${transform} translate(0, 0) scale(1)`, `${transform} ${way}`] };
  const flight = held.animate(frames, { ...timing, fill: "forwards" });
  setTimeout(() => flight.cancel(), timing.duration + LINGER); // the move may have been refused
}
