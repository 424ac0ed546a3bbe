// What has been said in the room, and what is still on its way there.

import { app, redraw } from "./app.js";
import { keep, kept } from "./kept.js";
import { play } from "./sound.js";

/** @import {Reacted, Said} from "./frames.js" */
/** @typedef {{type: "chat", text: string, ref: string, refused?: boolean}} Unsent */

const KEPT_LINES = 200;
const KEPT_HIDDEN = 100;
const REACTION = 3000;
const BUBBLE = 5000;

export const talk = {
  /** @type {Said[]} */
  lines: [],
  /** @type {Unsent[]} The player's own lines whose echo has not come. */
  unsent: [],
  unread: 0,
  /** @type {Said | null} The newest line, for a moment. */
  bubble: null,
  /** @type {Map<number, Reacted>} By seat. */
  reactions: new Map(),
  /** From a reconnection until the first line. */
  catchingUp: false,
};

export function clearTalk() {
  Object.assign(talk, { lines: [], unsent: [], unread: 0, bubble: null, reactions: new Map() });
}

/** @param {number} id A person's, which outlasts their name and their seat. */
export function isHidden(id) {
  return kept.hidden?.includes(`${app.room?.code} ${id}`);
}

/** @param {number} id */
export function toggleHidden(id) {
  const [key, hidden] = [`${app.room?.code} ${id}`, kept.hidden ?? []];
  const others = hidden.filter((one) => one !== key).slice(-KEPT_HIDDEN);
  keep({ hidden: isHidden(id) ? others : [...others, key] });
  redraw();
}

/** @param {Said} line */
export function hearLine(line) {
  if (line.old && talk.catchingUp) talk.lines = []; // the server repeats them after a cut
  talk.catchingUp = false;
  if (isOwn(line)) talk.unsent = talk.unsent.filter((one) => one.ref !== line.ref);
  redraw();
  if (line.ref && talk.lines.some((one) => one.ref === line.ref && one.id === line.id)) return;
  talk.lines = [...talk.lines.slice(-KEPT_LINES), line];
  if (line.old || isHidden(line.id) || app.dialog === "chat" || isOwn(line)) return;
  talk.unread += 1;
  talk.bubble = line;
  setTimeout(() => {
    if (talk.bubble === line) talk.bubble = null;
    redraw();
  }, BUBBLE);
  play("chat");
}

/** @param {Said} line */
export function isOwn(line) {
  return line.id === app.room?.you;
}

/** @param {Reacted} reaction */
export function hearReaction(reaction) {
  const { seat, name, emoji, id } = reaction;
  if (seat === undefined) return hearLine({ type: "chat", name, id, text: emoji });
  if (isHidden(id)) return;
  talk.reactions.set(seat, reaction);
  setTimeout(() => {
    if (talk.reactions.get(seat) === reaction) talk.reactions.delete(seat);
    redraw();
  }, REACTION);
  redraw();
}
