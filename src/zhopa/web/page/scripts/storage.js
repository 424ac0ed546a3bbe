// What lasts from one visit to the next. Where storage is off, the player's own key lasts as long as
// the tab's history. Rules have a key of their own, so that they outlast a token and a full storage.

/** @import {Options, Rules} from "./game.js" */

const PLAYER_KEY = `zhopa ${location.pathname}`;
const RULES_KEY = `zhopa rules ${location.pathname}`;
const VERSION = 1;

/**
 * @typedef {object} Stored
 * @property {string} [token]
 * @property {{code: string, watch: boolean}} [place] The room that the player was last in.
 * @property {number} [tab] The one that was last in that room.
 * @property {string} [name]
 * @property {string} [face] It counts only if `picked`: an earlier version drew one by lot.
 * @property {boolean} [picked]
 * @property {string} [language]
 * @property {boolean} [mute]
 * @property {boolean} [automatic] Forced draws and passes.
 * @property {boolean} [sleeps] The screen may go dark at the table.
 * @property {{code: string, line: number}} [read] The last line of the chat that was seen.
 * @property {string} [celebrated] The room and the state whose ceremony was last seen.
 * @property {string[]} [hidden] Whose chat is not shown.
 * @property {boolean} [persisting] Whether the app has asked the browser never to clear it.
 * @property {boolean} [warned] Whether the app has said that Safari may clear it.
 * @property {boolean} [offered] Whether the player has answered the app's offer to install it.
 * @property {string} [word] With `menu`, what the app's first screen shows until Python has started.
 * @property {object} [menu]
 *
 * @typedef {object} StoredRules
 * @property {{name: string, rules: Rules}[]} sets The oldest first.
 * @property {Rules} [unnamed] The last set of one's own that has no name.
 * @property {Partial<Options>} chosen For the last game. Only its shape has been checked.
 * @property {boolean} [unwritten] The storage lacks a change, and so must not be read over it.
 */

const { guard: _guard, build: _build, ...inTab } = history.state ?? {};
/** @type {Stored} */
export const stored = { ...inTab };
/** @type {StoredRules} */
export const storedRules = { sets: [], chosen: {} };

/** @type {{write: ((rules: StoredRules) => boolean) | null}} For a host that has the player's rules. */
export const rulesElsewhere = { write: null };

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** @param {unknown} value */
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Another tab may have written since. Rules that are not of the right shape are passed over. */
export function readStorage() {
  const player = read(PLAYER_KEY);
  Object.assign(stored, player.version ? { place: undefined } : {}, player);
  const { version, sets, unnamed, chosen } = read(RULES_KEY);
  if (rulesElsewhere.write || storedRules.unwritten || version !== VERSION) return;
  storedRules.sets = (Array.isArray(sets) ? sets : []).filter(
    (one) => typeof one?.name === "string" && one.name && isObject(one.rules),
  );
  storedRules.unnamed = isObject(unnamed) ? unnamed : undefined;
  storedRules.chosen = isObject(chosen) && isObject(chosen.rules ?? {}) ? chosen : {};
}

/** @param {Stored} changes */
export function store(changes) {
  readStorage();
  Object.assign(stored, changes);
  history.replaceState({ ...history.state, ...stored }, "");
  try {
    localStorage.setItem(PLAYER_KEY, JSON.stringify({ ...stored, version: VERSION }));
  } catch {
    try {
      localStorage.removeItem(PLAYER_KEY); // a full storage would bring the old values back
    } catch {}
  }
}

/**
 * Returns whether the change will outlast the page. A later version's rules are left alone.
 * @param {() => Partial<StoredRules>} changes
 */
export function storeRules(changes) {
  readStorage();
  const { sets, unnamed, chosen } = Object.assign(storedRules, changes(), { unwritten: true });
  if (rulesElsewhere.write) return rulesElsewhere.write(storedRules);
  if (read(RULES_KEY).version > VERSION) return false;
  try {
    localStorage.setItem(RULES_KEY, JSON.stringify({ sets, unnamed, chosen, version: VERSION }));
    storedRules.unwritten = false;
  } catch {}
  return !storedRules.unwritten;
}

export function ownFace() {
  return stored.picked ? stored.face : undefined;
}

/** @param {Partial<Options>} changes */
export function storeChosen(changes) {
  storeRules(() => ({ chosen: { ...storedRules.chosen, ...changes } }));
}

readStorage();
