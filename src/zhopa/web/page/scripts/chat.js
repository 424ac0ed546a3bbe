// The chat and the reactions.

import { button, field, form, iconButton, opener } from "./controls.js";
import { classes, h } from "./dom.js";
import { game, t } from "./game.js";
import { icon, seatColour } from "./pictures.js";
import { play } from "./sound.js";
import { change, chat, page, redraw, send, showFor } from "./state.js";
import { store, stored } from "./storage.js";

/** @import {Reacted, RoomInfo, Said} from "./frames.js" */

const MOST_LINES = 200;
const MOST_HIDDEN = 100;
const REACTION = 3000;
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

/** @param {Said} line */
export function hearLine(line) {
  if (line.old && page.catchingUp) chat.lines = []; // the server repeats them after a cut
  page.catchingUp = false;
  if (isOwn(line)) chat.unsent = chat.unsent.filter((one) => one.ref !== line.ref);
  redraw();
  if (line.ref && chat.lines.some((one) => one.ref === line.ref && one.id === line.id)) return;
  chat.lines = [...chat.lines.slice(-MOST_LINES), line];
  if (line.old || isHidden(line.id) || page.dialog === "chat" || isOwn(line)) return;
  chat.unread += 1;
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
  const { seat, name, emoji, id } = reaction;
  if (seat === undefined) return hearLine({ type: "chat", name, id, text: emoji });
  if (isHidden(id)) return;
  chat.reactions.set(seat, reaction);
  showFor(REACTION, () => chat.reactions.get(seat) === reaction && chat.reactions.delete(seat));
}

export function chatButton() {
  const unread = chat.unread > 0 && h("b.unread", {}, chat.unread);
  return iconButton("chat", t("chat-title"), opener("chat"), unread);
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
function speaker(room, { name, seat }) {
  const seated = seat !== undefined && room.players[seat]?.name === name;
  return h(
    "b",
    { style: seated ? seatColour(room, seat) : {} },
    seated ? room.words.names[seat] : name,
  );
}

/** @param {RoomInfo} room The newest line, over the top of a screen that doesn't show the chat. */
export function bubble(room) {
  const line = chat.bubble;
  const props = { type: "button", onclick: opener("chat") };
  return line && h("button.bubble", props, speaker(room, line), " ", h("bdi", {}, line.text));
}

/** @param {RoomInfo} room */
export function chatPanel(room) {
  Object.assign(chat, { unread: 0, bubble: null });
  const lines = chat.lines
    .filter((line) => !isHidden(line.id))
    .map((line) => {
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
  const typed = (/** @type {string} */ draft) => Object.assign(chat, { draft });
  return h(
    "div.chat",
    {},
    h(
      "div.transcript",
      { role: "log", tabindex: 0, "aria-label": t("chat-title"), shown },
      lines.length ? lines : h("p.note", {}, t("chat-empty")),
    ),
    hiding(),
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
    chat.lines.filter((line) => !isOwn(line)).map((line) => [line.id, line.name]),
  );
  const buttons = [...names].map(([id, name]) => {
    const label = t(isHidden(id) ? "chat-unmute" : "chat-mute", { name });
    return button(".flat", () => toggleHidden(id), label);
  });
  return names.size > 0 && h("details.hiding", {}, h("summary", {}, t("chat-mute-title")), buttons);
}
