// All that the page knows at this moment. Screens read it, and whoever changes it calls `redraw`.

import { game, t } from "./game.js";
import { stored, storedRules } from "./storage.js";

/** @import {ClaimStatus, Listing, News, Preview, Reacted, Request, RoomInfo, Said, SheetRow, State} from "./frames.js" */
/** @import {Options, Rules} from "./game.js" */

/**
 * @typedef {[title: string, content: import("./dom.js").Child]} Dialog
 * @typedef {NonNullable<State["words"]["log"][number]>} LogLine
 *
 * @typedef {object} Link A way to a host.
 * @property {() => void} connect
 * @property {() => void} stop
 * @property {() => void} wake The page is in view again.
 * @property {(request: Request) => void} send It is dropped if the link is down.
 * @property {(part: string, query: Record<string, string>) => Promise<any>} askRules See
 *   web/rules.py. Null is a refusal. It throws if another try may do better.
 */

export const freshGame = () => ({
  /** @type {State | null} The host's last word. The board may trail it. */
  state: null,
  /** @type {Request | null} What was sent for that state. A cut may have lost it. */
  answer: null,
  /** @type {SheetRow[]} */
  sheet: [],
  /** @type {{leaders?: number[], leading?: string}} By that sheet. */
  leading: {},
  /** @type {{name: string, until: number | null, isBreak?: boolean} | null} */
  paused: null,
  /** @type {number[] | null} Who holds up the next deal or the rematch. */
  awaited: null,
  /** @type {number | null} When the blitz turn ends, or the next round is dealt. */
  deadline: null,
  /** @type {{seat: number, until: number} | null} A bot is about to take that turn. */
  countdown: null,
  /** @type {{move: string, why: string, number: number} | null} The last tap, if it did nothing. */
  refused: null,
  /** @type {{card: string, number: number} | null} Tapped while the move before it was in the air. */
  nextCard: null,
  /**
   * @type {{pointed: string | null, prompt: string | null, automatic: boolean, beside: import("./dom.js").Leaf, accepts(move: string): boolean} | null}
   * A lesson's or a hint's say in the turn, and a button for beside the main one.
   */
  guide: null,
  /** @type {RoomInfo | null} The room as it was when the game ended. */
  finalRoom: null,
  /** Whether the pause is the page's own, for one who is alone with bots and has opened a dialog. */
  reading: false,
  agreed: false,
  /** @type {"" | "ceremony" | "places"} How far the player has got after the last results. */
  finale: "",
  /** Whether the owner has opened the seats and options after a game. */
  arranging: false,
});

export const freshRoom = () => ({
  /** @type {RoomInfo | null} */
  room: null,
  /** @type {import("./frames.js").Record | null} */
  record: null,
  /** @type {ClaimStatus | null} "That's me", until the seat is had or refused. */
  claim: null,
  /** @type {Partial<Options>} What the owner has asked for, and the room does not yet show. */
  asked: {},
  /** @type {number | null} The seat whose player the owner is giving another. */
  moving: null,
  /** @type {number | null} The person whose actions the owner has opened. */
  opened: null,
  dialog: "",
});

export const freshBoard = () => ({
  /** A new one ends whatever was being acted out. */
  run: Symbol(),
  /** @type {State | null} It trails the host's while events are acted out. */
  shown: null,
  /** Whether `shown` is the host's latest, with no move on its way. */
  settled: false,
  /** @type {State[]} */
  queue: [],
  acting: false,
  /** @type {{move: string, landed: Promise<void>} | null} The player's own move, shown ahead. */
  early: null,
  /** @type {LogLine[]} */
  log: [],
  /** @type {Map<number, {text: string, bad: boolean}>} By seat. */
  callouts: new Map(),
});

export const freshChat = () => ({
  /** @type {(Said | News)[]} */
  lines: [],
  /** @type {{text: string, ref: string, refused?: boolean}[]} Own lines whose echo has not come. */
  unsent: [],
  /** When the host was last told that the player is typing. */
  typedAt: -Infinity,
  /** @type {Said | null} The newest line, for a moment. */
  bubble: null,
  /** @type {Map<number, Reacted>} By seat. */
  reactions: new Map(),
  /** @type {unknown} The last line that has been scrolled to. */
  scrolledTo: null,
  draft: "",
});

export const page = {
  link: /** @type {Link} */ ({}),
  /** @type {"connecting" | "online" | "offline" | "replaced"} */
  status: "connecting",
  /** This tab's. It is stored only once it holds a place. */
  token: "",
  /** From a reconnection until the room is told again. */
  resending: false,
  /** Whether the host has been out of reach for long. */
  gone: false,
  /** Whether the host has said that it is closing the room. */
  closed: false,
  /** @type {string[]} Where the host says that the page can be reached. */
  addresses: [],
  addressIndex: 0,

  /** @type {Listing[] | null} */
  rooms: null,
  /** The code of the room that the player is about to enter. */
  invited: "",
  /** Whether that was on this page, so that Back leads to where the player was. */
  invitedHere: false,
  /** Of the room that the player was last at. */
  word: "",
  /** @type {Preview | null} */
  preview: null,
  /** @type {Request[]} A way into a room that has had no answer yet. */
  entry: [],
  leaving: false,
  /** Why the player is not where they meant to be. */
  trouble: "",
  /** Why the host will not have this connection. */
  refusal: "",

  ...freshRoom(),
  ...freshGame(),
  board: freshBoard(),
  chat: freshChat(),

  /** @type {{dialog: string, scrolled: number, over: string} | null} The one to go back to. */
  under: null,
  /** @type {Dialog} */
  question: ["", null],
  typedCode: "",
  newRoom: { name: "", private: false },
  /** @type {{wanted: Rules, fitted: Rules} | null} What last gave way to the number of seats. */
  squeezed: null,
  /** @type {{rules: Rules, name: string, trouble: string}} */
  newSet: { rules: {}, name: "", trouble: "" },
  /** @type {{text: string, wrong: boolean, done: (word: string) => void}} */
  newWord: { text: "", wrong: false, done: () => {} },
  rulesDraft: /** @type {import("./our-rules.js").Draft} */ ({}),
  /** @type {{text: string} | null} */
  toast: null,

  handSize: { width: 0, height: 0 },
  /** It divides the time that cards take to move. */
  speed: 1,
  /** @type {((state: State) => void) | null} The board has caught up with the host. */
  onSettled: null,
  /** @type {{time: number, control: Element | null, at: number[] | null} | null} The last that counted. */
  tap: null,
  /** @type {{state: State | null, timer: number}} The forced move that is about to be made. */
  forced: { state: null, timer: 0 },
  /** @type {State | null} The last that the player was alerted to. */
  announced: null,
  /** @type {State | null} The last for which the keyboard's focus was moved. */
  focusedFor: null,
  /** @type {number | null} What the clock on screen says. */
  second: null,
  keyboard: false,
  /** While the page itself is going back in the browser's history. */
  goingBack: false,
};
export const { board, chat } = page;

export const drawing = { draw: () => {}, pending: false, held: false };

export function redraw() {
  if (!drawing.pending) queueMicrotask(() => drawing.pending && !drawing.held && drawNow());
  drawing.pending = true;
}

/** Until the next frame is on screen, so that a card which has just set off is seen to move. */
export function holdDrawing() {
  if (document.hidden) return;
  const release = () => {
    drawing.held = false;
    if (drawing.pending) drawNow();
  };
  drawing.held = true;
  requestAnimationFrame(() => setTimeout(release));
}

/** For one who needs to measure the result. */
export function drawNow() {
  drawing.pending = false;
  drawing.draw();
}

/** @param {Partial<typeof page>} changes */
export function change(changes) {
  Object.assign(page, changes);
  redraw();
}

/**
 * Shows what has just been put up, and later takes it down.
 * @param {number} milliseconds
 * @param {() => unknown} takeDown
 */
export function showFor(milliseconds, takeDown) {
  setTimeout(() => takeDown() && redraw(), milliseconds);
  redraw();
}

/** @param {string} text */
export function toast(text) {
  const own = { text };
  page.toast = own;
  showFor(3000 + 40 * text.length, () => page.toast === own && change({ toast: null }));
}

/** @param {string} dialog Closing it brings back the one that is open now. */
export function openOver(dialog) {
  const scrolled = document.querySelector("dialog .scrolls")?.scrollTop ?? 0;
  change({ under: { dialog: page.dialog, scrolled, over: dialog }, dialog });
}

export function closeOver() {
  if (page.under?.over === page.dialog) change({ dialog: page.under.dialog });
  else change({ dialog: "", under: null });
}

/** @param {Request} request */
export function send(request) {
  if (page.status === "online") page.link.send(request);
  else toast(t("room-reconnecting"));
}

/** The room whose game is on the table. It may have moved on while the player reads the places. */
export function tableRoom() {
  return (page.room?.stage === "waiting" && page.finalRoom) || page.room;
}

/** What the letters spell there. */
export function tableWord() {
  return tableRoom()?.word ?? game.word;
}

/** The word for the logo and the title. There is none until the room's is known. */
export function shownWord() {
  if (page.invited) return page.preview ? (page.preview.word ?? game.word) : "";
  if (page.room) return tableWord();
  if (page.claim) return page.word;
  return stored.place ? "" : page.word || storedRules.chosen.word || game.word;
}

/** Whether the player has asked a bot to play for them. */
export function isAutoplay() {
  return Boolean(page.room?.players[page.room.seat ?? -1]?.autoplay);
}

/** @param {number | undefined} seconds */
export function deadlineIn(seconds) {
  return seconds === undefined ? null : performance.now() + 1000 * seconds;
}

/** @param {number} deadline */
export function secondsUntil(deadline) {
  return Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
}
