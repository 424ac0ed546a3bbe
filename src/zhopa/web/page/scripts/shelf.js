// The rule sets that this browser keeps, and what its owner last chose.
// They have a key of their own, so that they outlast a token and a full storage.

/** @import {Options, Rules} from "./frames.js" */

const KEY = `zhopa rules ${location.pathname}`;
const VERSION = 1;

/**
 * @typedef {object} Shelf
 * @property {{name: string, rules: Rules}[]} sets The oldest first.
 * @property {Rules} [unnamed] The last set of one's own that has no name.
 * @property {Partial<Options>} chosen Only its shape has been checked.
 */

/** @type {Shelf} */
export const shelf = { sets: [], chosen: {} };
/** Whether the storage lacks a change, and so must not be read over it. */
let ahead = false;

/** @param {unknown} value */
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** Another tab may have written since. What is not of the right shape is passed over. */
export function recallShelf() {
  const { version, sets, unnamed, chosen } = stored();
  if (ahead || version !== VERSION) return;
  shelf.sets = (Array.isArray(sets) ? sets : []).filter(
    (one) => typeof one?.name === "string" && one.name && isObject(one.rules),
  );
  shelf.unnamed = isObject(unnamed) ? unnamed : undefined;
  shelf.chosen = isObject(chosen) && isObject(chosen.rules ?? {}) ? chosen : {};
}

/**
 * Returns whether the change will outlast the page. A later version's shelf is left alone.
 * @param {() => Partial<Shelf>} changes
 */
function shelve(changes) {
  recallShelf();
  Object.assign(shelf, changes());
  ahead = true;
  if (stored().version > VERSION) return false;
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...shelf, version: VERSION }));
    ahead = false;
  } catch {}
  return !ahead;
}

/** @param {string} name In any letter case. */
export function setNamed(name) {
  return shelf.sets.find((one) => one.name.toLowerCase() === name.toLowerCase());
}

/** @param {string} name */
function without(name) {
  const gone = setNamed(name);
  return shelf.sets.filter((one) => one !== gone);
}

/**
 * @param {string} name
 * @param {Rules} rules
 */
export function keepSet(name, rules) {
  return shelve(() => ({ sets: [...without(name), { name, rules }] }));
}

/** @param {string} name The set stays as the unnamed one, so a slip loses nothing. */
export function removeSet(name) {
  shelve(() => ({ unnamed: setNamed(name)?.rules, sets: without(name) }));
}

/** @param {Rules} unnamed */
export function keepUnnamed(unnamed) {
  shelve(() => ({ unnamed }));
}

/** @param {Partial<Options>} changes */
export function keepChosen(changes) {
  shelve(() => ({ chosen: { ...shelf.chosen, ...changes } }));
}

recallShelf();
