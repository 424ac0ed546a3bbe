// The chat and the reactions.

import { button, field, form, iconButton, opener } from "./controls.js";
import { classes, h } from "./dom.js";
import { game, t } from "./game.js";
import { icon, seatColour } from "./pictures.js";
import { play } from "./sound.js";
import {
  board,
  change,
  chat,
  isAutoplay,
  page,
  redraw,
  secondsUntil,
  send,
  showFor,
  toast,
} from "./state.js";
import { store, stored } from "./storage.js";

/** @import {News, Reacted, RoomInfo, Said} from "./frames.js" */

const MOST_LINES = 200;
const MOST_HIDDEN = 100;
const REACTION = 3000;
const TYPING = 5000;
const BUBBLE = 5000;

/** @param {string} text It waits for the link, and is sent again until its echo comes. */
function say(text) {
  const ref = Math.random().toString(36).slice(2);
  chat.unsent.push({ text, ref });
  if (page.status === "online") send({ type: "chat", text, ref });
}

/** @param {number | undefined} id A person's, which outlasts their name and their seat. */
function isHidden(id) {
  return stored.hidden?.includes(`${page.room?.code} ${id}`);
}

/** @param {number | undefined} id */
function toggleHidden(id) {
  const [key, hidden] = [`${page.room?.code} ${id}`, stored.hidden ?? []];
  const others = hidden.filter((one) => one !== key).slice(-MOST_HIDDEN);
  store({ hidden: isHidden(id) ? others : [...others, key] });
  redraw();
}

/** @param {Said | News} line The host repeats the last ones after a cut, and to a newcomer. */
export function hearLine(line) {
  const own = line.type === "chat" && isOwn(line);
  if (own) chat.unsent = chat.unsent.filter((one) => one.ref !== line.ref);
  redraw();
  if (chat.lines.some((one) => one.line === line.line)) return;
  chat.lines = [...chat.lines.slice(-MOST_LINES), line];
  if (line.old || own) return;
  if (line.type === "news") toast(line.words.text);
  else if (!isHidden(line.id)) popUp(line);
}

function said() {
  return chat.lines.filter((line) => line.type === "chat");
}

function unread() {
  const read = stored.read?.code === page.room?.code ? stored.read?.line : 0;
  return said().filter((one) => (one.line ?? 0) > (read ?? 0) && !isOwn(one) && !isHidden(one.id));
}

/** It counts as being there, so that no bot takes the turn. */
function noteTyping() {
  if (performance.now() - chat.typedAt < TYPING || page.room?.stage !== "playing") return;
  chat.typedAt = performance.now();
  if (page.room.seat !== null) page.link.send({ type: "typing" });
}

/** What the chat hides: that it is the player's turn, and how long that will last. */
function turnLine() {
  if (page.dialog !== "chat" || !page.state?.legal.length || page.paused || isAutoplay()) return;
  const until = page.countdown?.until ?? page.deadline;
  const text = until
    ? t("phone-your-turn-for", { count: secondsUntil(until) })
    : t("phone-your-turn");
  return button(".main.small", opener(""), text);
}

/** @param {Said} line */
function popUp(line) {
  if (page.dialog === "chat") return;
  chat.bubble = line;
  showFor(BUBBLE, () => chat.bubble === line && Object.assign(chat, { bubble: null }));
  play("chat");
}

/** @param {Said} line */
function isOwn(line) {
  return line.id === page.room?.you;
}

/** @param {Reacted} reaction */
export function hearReaction(reaction) {
  const { seat, name, emoji, id, words } = reaction;
  if (isHidden(id)) return;
  const covered = page.dialog || page.paused || board.shown?.turn === null;
  if (seat === undefined || (covered && id !== page.room?.you)) {
    /** @type {Said} It has no face to be shown at. */
    const line = { type: "chat", name, id, seat, words, text: emoji };
    chat.lines = [...chat.lines.slice(-MOST_LINES), line];
    popUp(line);
    redraw();
  }
  if (seat === undefined) return;
  chat.reactions.set(seat, reaction);
  showFor(REACTION, () => chat.reactions.get(seat) === reaction && chat.reactions.delete(seat));
}

export function chatButton() {
  const count = unread().length;
  return iconButton("chat", t("chat-title"), opener("chat"), count > 0 && h("b.unread", {}, count));
}

/** @param {number} seat */
export function reactionAt(seat) {
  const reaction = chat.reactions.get(seat);
  return reaction && h("span.reaction", { key: reaction.emoji }, reaction.emoji);
}

/**
 * @param {RoomInfo} room
 * @param {Said} line
 */
function speaker(room, { name, seat, words }) {
  const seated = seat !== undefined && room.players[seat]?.name === name;
  return h("b", { style: seated ? seatColour(room, seat) : {} }, words.name);
}

/** @param {RoomInfo} room The newest line, over the top of a screen that doesn't show the chat. */
export function bubble(room) {
  const line = chat.bubble;
  const props = { type: "button", onclick: opener("chat") };
  return line && h("button.bubble", props, speaker(room, line), " ", h("bdi", {}, line.text));
}

/** @param {RoomInfo} room */
export function chatPanel(room) {
  const line = unread().at(-1)?.line;
  if (line && !document.hidden) {
    store({ read: { code: room.code, line } });
    redraw();
  }
  chat.bubble = null;
  const lines = chat.lines
    .filter((line) => line.type === "news" || !isHidden(line.id))
    .map((line) => {
      if (line.type === "news") return h("p.happened", {}, line.words.text);
      const props = { class: classes({ mine: isOwn(line) }) };
      return h("p.said", props, speaker(room, line), h("bdi", {}, line.text));
    });
  for (const { text, refused } of chat.unsent) {
    const note = refused
      ? h("small.bad", {}, t("people-not-sent"))
      : h("small", {}, t("people-sending"));
    lines.push(h("p.said.mine.unsent", {}, h("bdi", {}, text), note));
  }
  const last = chat.unsent.at(-1) ?? chat.lines.at(-1);
  /** @type {(list: Element, fresh: boolean) => void} */
  const shown = (list, fresh) => {
    if (fresh || chat.scrolledTo !== last)
      queueMicrotask(() => list.scrollTo(0, list.scrollHeight));
    chat.scrolledTo = last;
  };
  const submit = () => {
    if (chat.draft.trim()) say(chat.draft);
    chat.draft = "";
    redraw();
  };
  const reactions = game.reactions.map((emoji) => {
    const onclick = () => {
      send({ type: "react", emoji });
      change({ dialog: "" });
    };
    return h("button", { type: "button", onclick }, emoji);
  });
  const typed = (/** @type {string} */ draft) => {
    chat.draft = draft;
    noteTyping();
  };
  return h(
    "div.chat",
    {},
    h(
      "div.transcript",
      { role: "log", tabindex: 0, "aria-label": t("chat-title"), shown },
      lines.length ? lines : h("p.note", {}, t("chat-empty")),
    ),
    hiding(),
    turnLine(),
    h("div.reactions", {}, reactions),
    form(
      submit,
      field(t("phone-write"), chat.draft, typed, {
        maxlength: game.longest.chat,
        enterkeyhint: "send",
      }),
      h("button.button.round.main", { "aria-label": t("phone-send") }, icon("send")),
    ),
  );
}

function hiding() {
  const names = new Map(
    said()
      .filter((line) => !isOwn(line))
      .map((line) => [line.id, line.words.name]),
  );
  const buttons = [...names].map(([id, name]) => {
    const label = t(isHidden(id) ? "chat-unmute" : "chat-mute", { name });
    return button(".flat", () => toggleHidden(id), label);
  });
  return names.size > 0 && h("details.hiding", {}, h("summary", {}, t("chat-mute-title")), buttons);
}
