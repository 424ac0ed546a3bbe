// What a set of rules is called, and what the server says of it. The page never reads a rule.

import { game, language, t, words } from "./game.js";
import { page, redraw } from "./state.js";
import { storedRules } from "./storage.js";

/** @import {PageTopic} from "./frames.js" */
/** @import {Options, Rules} from "./game.js" */

/** @typedef {{differences: {cards: string[], text: string}[], book: PageTopic[]}} Parts */

export const RETRY = 1500; // milliseconds

/** @type {Map<string, unknown>} Undefined while it is on its way. */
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
  return storedRules.sets.find((one) => same(one.rules, rules));
}

/** @param {Rules} [rules] */
export function rulesName(rules) {
  return (presetOf(rules) ?? setOf(rules))?.name ?? t("house-ours");
}

/** @param {Rules} [rules] The standard goes without saying. */
export function unusualName(rules) {
  return same(rules, {}) ? "" : rulesName(rules);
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
export function askRules(part, rules, more) {
  return page.link.askRules(part, { language: language(), rules: JSON.stringify(rules), ...more });
}

/**
 * For a screen, which is drawn again when the answer has come.
 * @template {keyof Parts} Part
 * @param {Part} part
 * @param {{rules?: Rules, word?: string}} table
 * @returns {Parts[Part] | null | undefined} Null if the server knows no such rules.
 */
export function told(part, { rules = {}, word = game.word }) {
  const key = JSON.stringify([part, rules, word, language()]);
  if (!answers.has(key)) {
    answers.set(key, undefined);
    askRules(part, rules, { word })
      .then((answer) => answers.set(key, answer))
      .catch(() => wait(RETRY).then(() => answers.delete(key)))
      .then(redraw);
  }
  return /** @type {any} */ (answers.get(key));
}

/** @param {number} milliseconds */
export function wait(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
