// The chat on screen.

import { change, redraw } from "./app.js";
import { classes, h } from "./dom.js";
import { game, t } from "./game.js";
import { button, field, form, icon, iconButton, seatColour } from "./marks.js";
import { say, send } from "./session.js";
import { isHidden, isOwn, talk, toggleHidden } from "./talk.js";

/** @import {Room, Said} from "./frames.js" */

let draft = "";
/** @type {unknown} The last line that has been scrolled to. */
let seen;

function openChat() {
  change({ dialog: "chat" });
}

export function chatButton() {
  const unread = talk.unread > 0 && h("b.unread", {}, talk.unread);
  return iconButton("chat", t("chat-title"), openChat, unread);
}

/** @param {number} seat */
export function reactionAt(seat) {
  const reaction = talk.reactions.get(seat);
  return reaction && h("span.reaction", { key: reaction.emoji }, reaction.emoji);
}

/**
 * @param {Room} room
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

/** @param {Room} room The newest line, over the top of a screen that doesn't show the chat. */
export function bubble(room) {
  const line = talk.bubble;
  const props = { type: "button", onclick: openChat };
  return line && h("button.bubble", props, speaker(room, line), " ", h("bdi", {}, line.text));
}

/** @param {Room} room */
export function chatPanel(room) {
  Object.assign(talk, { unread: 0, bubble: null });
  const lines = talk.lines
    .filter((line) => !isHidden(line.id))
    .map((line) => {
      const props = { class: classes({ mine: isOwn(line) }) };
      return h("p.said", props, speaker(room, line), h("bdi", {}, line.text));
    });
  for (const { text, refused } of talk.unsent) {
    const note = refused
      ? h("small.bad", {}, t("people-not-sent"))
      : h("small", {}, t("people-sending"));
    lines.push(h("p.said.mine.unsent", {}, h("bdi", {}, text), note));
  }
  const last = talk.unsent.at(-1) ?? talk.lines.at(-1);
  /** @type {(list: Element, fresh: boolean) => void} */
  const shown = (list, fresh) => {
    if (fresh || seen !== last) queueMicrotask(() => list.scrollTo(0, list.scrollHeight));
    seen = last;
  };
  const submit = () => {
    if (draft.trim()) say(draft);
    draft = "";
    redraw();
  };
  const reactions = game.reactions.map((emoji) => {
    const onclick = () => {
      send({ type: "react", emoji });
      change({ dialog: "" });
    };
    return h("button", { type: "button", onclick }, emoji);
  });
  const typed = (/** @type {string} */ text) => {
    draft = text;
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
    h("div.reactions", {}, reactions),
    form(
      submit,
      field(t("phone-write"), draft, typed, { maxlength: game.longest.chat, enterkeyhint: "send" }),
      h("button.button.round.main", { "aria-label": t("phone-send") }, icon("send")),
    ),
  );
}

function hiding() {
  const names = new Map(
    talk.lines.filter((line) => !isOwn(line)).map((line) => [line.id, line.name]),
  );
  const buttons = [...names].map(([id, name]) => {
    const label = t(isHidden(id) ? "chat-unmute" : "chat-mute", { name });
    return button(".flat", () => toggleHidden(id), label);
  });
  return names.size > 0 && h("details.hiding", {}, h("summary", {}, t("chat-mute-title")), buttons);
}
