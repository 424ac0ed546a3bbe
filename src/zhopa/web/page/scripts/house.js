// What a set of rules is called, and what the server says of it. The page never reads a rule.

import { app, redraw } from "./app.js";
import { game, language, t, words } from "./game.js";
import { shelf } from "./shelf.js";

/** @import {Options, Rules} from "./frames.js" */
/** @import {Topic} from "./game.js" */

/**
 * @typedef {{cards: string[], text: string}} Difference
 * @typedef {{differences: Difference[], book: Topic[]}} Parts See web/house.py.
 */

const PATIENCE = 8000; // milliseconds
export const RETRY = 1500;

/** @type {Map<string, unknown>} By address. Undefined while it is on its way. */
const answers = new Map();

/**
 * Both must be as the server writes them.
 * @param {Rules} one
 * @param {Rules} other
 */
export function same(one = {}, other = {}) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** @param {{rules?: Rules, word?: string}} table */
export function isUsual({ rules, word = game.word }) {
  return same(rules, {}) && word === game.word;
}

/** @param {Rules} [rules] */
export function presetOf(rules) {
  return words().presets.find((one) => same(one.rules, rules));
}

/** @param {Rules} [rules] */
export function setOf(rules) {
  return shelf.sets.find((one) => same(one.rules, rules));
}

/** @param {Rules} [rules] */
export function rulesName(rules) {
  return (presetOf(rules) ?? setOf(rules))?.name ?? t("house-ours");
}

/** @param {Rules} [rules] The standard goes without saying. */
export function unusualName(rules) {
  return same(rules, {}) ? "" : rulesName(rules);
}

/** What the letters spell in this room. */
export function tableWord() {
  return app.room?.word ?? game.word;
}

/**
 * The rules as they must be for these seats, and what had to change.
 * @param {Pick<Options, "rules" | "seats">} options
 */
export function fitted({ rules, seats }) {
  const fit = words().fits.find((one) => one.seats === seats && rules[one.field] === one.from);
  return fit ? { rules: { ...rules, [fit.field]: fit.to }, note: fit.note } : { rules };
}

/**
 * @param {string} part
 * @param {Rules} rules
 * @param {Record<string, string>} more
 */
export function addressOf(part, rules, more) {
  const query = { language: language(), rules: JSON.stringify(rules), ...more };
  return `rules/${part}?${new URLSearchParams(query)}`;
}

/** @param {string} address Null is a refusal. It throws if another try may do better. */
export async function fetchAnswer(address) {
  const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE) });
  if (response.status === 400) return null;
  if (!response.ok) throw new Error(String(response.status));
  return response.json();
}

/**
 * For a screen, which is drawn again when the answer has come.
 * @template {keyof Parts} Part
 * @param {Part} part
 * @param {{rules?: Rules, word?: string}} table
 * @returns {Parts[Part] | null | undefined} Null if the server knows no such rules.
 */
export function told(part, { rules = {}, word = game.word }) {
  const address = addressOf(part, rules, { word });
  if (!answers.has(address)) {
    answers.set(address, undefined);
    fetchAnswer(address)
      .then((answer) => answers.set(address, answer))
      .catch(() => wait(RETRY).then(() => answers.delete(address)))
      .then(redraw);
  }
  return /** @type {any} */ (answers.get(address));
}

/** @param {number} milliseconds */
export function wait(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
