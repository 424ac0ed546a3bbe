// What lasts from one visit to the next. Where storage is off, it lasts as long as the tab's history.

const KEY = `zhopa ${location.pathname}`;
const VERSION = 1;

/**
 * @typedef {object} Kept
 * @property {string} [token]
 * @property {{code: string, watch: boolean}} [place] The room that the player was last in.
 * @property {number} [tab] The one that was last in that room.
 * @property {string} [name]
 * @property {string} [face]
 * @property {boolean} [picked] Whether the player chose that face.
 * @property {string} [language]
 * @property {boolean} [mute]
 * @property {boolean} [automatic] Forced draws and passes.
 * @property {string[]} [hidden] Whose chat is not shown.
 */

/** @type {Kept} */
export const kept = { ...history.state };

/** Another tab may have written since. */
export function recall() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    Object.assign(kept, stored.version ? { place: undefined } : {}, stored);
  } catch {}
}

/** @param {Kept} changes */
export function keep(changes) {
  recall();
  Object.assign(kept, changes);
  history.replaceState({ ...history.state, ...kept, guard: history.state?.guard }, "");
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...kept, guard: undefined, version: VERSION }));
  } catch {
    forget(); // a full storage would bring the old values back
  }
}

function forget() {
  try {
    localStorage.removeItem(KEY);
  } catch {}
}

recall();
