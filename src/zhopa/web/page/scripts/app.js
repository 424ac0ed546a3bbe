// What the page knows at this moment. Screens read it, and whoever changes it calls `redraw`.

/** @import {Listing, Options, Preview, Room, SheetRow, State} from "./frames.js" */

export const app = {
  /** @type {"connecting" | "online" | "offline" | "replaced"} */
  status: "connecting",
  /** @type {string[]} Where the server says that the page can be reached. */
  links: [],
  /** @type {Listing[] | null} */
  rooms: null,
  /** The code of the room that the player is about to enter. */
  invited: "",
  /** @type {Preview | null} */
  preview: null,
  /** Why the player is not where they meant to be. */
  trouble: "",
  /** @type {Room | null} */
  room: null,
  /** @type {State | null} The server's last word. The board may trail it. */
  state: null,
  /** @type {SheetRow[]} */
  sheet: [],
  /** @type {{name: string, until: number | null} | null} A break has no end. */
  paused: null,
  /** @type {number[] | null} Who holds up the next deal or the rematch. */
  awaited: null,
  /** @type {number | null} When the blitz turn ends, or the next round is dealt. */
  deadline: null,
  agreed: false,
  /** @type {"" | "ceremony" | "places"} How far the player has got after the last results. */
  finale: "",
  /** Whether the owner has opened the seats and options after a game. */
  arranging: false,
  /** @type {{seat: number, until: number} | null} A bot is about to take that turn. */
  countdown: null,
  /** Whether the host has said that it is closing the room. */
  closed: false,
  /** @type {{started?: string} | null} */
  record: null,
  /** @type {Partial<Options>} What the owner has asked for, and the room does not yet show. */
  asked: {},
  dialog: "",
  /** @type {{dialog: string, scrolled: number, over: string} | null} The one to go back to. */
  under: null,
  toast: "",
  keyboard: false,
};

let draw = () => {};
let pending = false;
let held = false;
let toastTimer = 0;

/** @param {() => void} drawing */
export function drawWith(drawing) {
  draw = drawing;
}

export function redraw() {
  if (!pending) queueMicrotask(() => pending && !held && drawNow());
  pending = true;
}

/** Until the next frame is on screen, so that a card which has just set off is seen to move. */
export function holdDrawing() {
  if (document.hidden) return;
  const release = () => {
    held = false;
    if (pending) drawNow();
  };
  held = true;
  requestAnimationFrame(() => setTimeout(release));
}

/** For one who needs to measure the result. */
export function drawNow() {
  pending = false;
  draw();
}

/** @param {Partial<typeof app>} changes */
export function change(changes) {
  Object.assign(app, changes);
  redraw();
}

/** @param {string} dialog Closing it brings back the one that is open now. */
export function openOver(dialog) {
  const scrolled = document.querySelector("dialog .scrolls")?.scrollTop ?? 0;
  change({ under: { dialog: app.dialog, scrolled, over: dialog }, dialog });
}

export function closeOver() {
  if (app.under?.over === app.dialog) change({ dialog: app.under.dialog });
  else change({ dialog: "", under: null });
}

/** @param {string} text */
export function toast(text) {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => change({ toast: "" }), 3000 + 40 * text.length);
  change({ toast: text });
}

/** @param {number | undefined} seconds */
export function deadlineIn(seconds) {
  return seconds === undefined ? null : performance.now() + 1000 * seconds;
}

/** @param {number} deadline */
export function secondsUntil(deadline) {
  return Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
}
