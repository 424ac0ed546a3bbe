// What has been said in the room.

import { app, redraw } from "./app.js";
import { kept } from "./kept.js";
import { play } from "./sound.js";

/** @import {Reacted, Said} from "./frames.js" */

const KEPT_LINES = 200;
const REACTION = 3000;
const BUBBLE = 5000;

export const talk = {
  /** @type {Said[]} */
  lines: [],
  unread: 0,
  /** @type {Said | null} The newest line, for a moment. */
  bubble: null,
  /** @type {Map<number, Reacted>} By seat. */
  reactions: new Map(),
  repeating: false,
};

export function clearTalk() {
  Object.assign(talk, { lines: [], unread: 0, bubble: null, reactions: new Map() });
}

/** @param {{name: string}} line */
export function isHidden(line) {
  return kept.hidden?.includes(line.name);
}

/** @param {Said} line */
export function hearLine(line) {
  if (line.old && !talk.repeating) talk.lines = []; // the server repeats them after a cut
  talk.repeating = Boolean(line.old);
  talk.lines = [...talk.lines.slice(-KEPT_LINES), line];
  if (!line.old && !isHidden(line) && app.dialog !== "chat" && !isOwn(line)) {
    talk.unread += 1;
    talk.bubble = line;
    setTimeout(() => {
      if (talk.bubble === line) talk.bubble = null;
      redraw();
    }, BUBBLE);
    play("chat");
  }
  redraw();
}

/** @param {Said} line */
export function isOwn(line) {
  return line.seat === undefined ? line.name === kept.name : line.seat === app.room?.seat;
}

/** @param {Reacted} reaction */
export function hearReaction(reaction) {
  const { seat, name, emoji } = reaction;
  if (seat === undefined) return hearLine({ type: "chat", name, text: emoji });
  if (isHidden(reaction)) return;
  talk.reactions.set(seat, reaction);
  setTimeout(() => {
    if (talk.reactions.get(seat) === reaction) talk.reactions.delete(seat);
    redraw();
  }, REACTION);
  redraw();
}
