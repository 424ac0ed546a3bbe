// A room before its game: the invitation, the seats and the options.

import { app, change, redraw } from "./app.js";
import { chatButton, reactionAt } from "./chat.js";
import { classes, h } from "./dom.js";
import { game, t } from "./game.js";
import { invitation } from "./invitation.js";
import { button, icon, iconButton, portrait, seatColour } from "./marks.js";
import { optionsForm } from "./options.js";
import { ask } from "./question.js";
import { enter, send } from "./session.js";

/** @import {Room, Seat} from "./frames.js" */

/** @type {number | null} The seat whose player is being given another. */
let moving = null;

/** @param {Room} room */
export function waitingScreen(room) {
  if (!room.yours || moving === null || !room.players[moving]) moving = null;
  const { mode, letters, turn_seconds } = room;
  const options = { mode, letters, turn_seconds, seats: room.players.length };
  const setUp = room.yours
    ? (/** @type {object} */ changes) => send({ type: "setup", ...changes })
    : null;
  const taken = t("phone-taken", {
    taken: room.players.filter(Boolean).length,
    seats: options.seats,
  });
  const about = [t(`common-mode-${mode}`), taken, room.private && t("room-private")];
  const seats = room.players.map((player, seat) => seatRow(room, seat, player));
  const watchers = room.watchers && h("p.note", {}, t("chat-watchers", { count: room.watchers }));
  return h(
    "main.waiting",
    { class: classes({ owned: room.yours }) },
    h(
      "header.bar",
      {},
      h("h1", {}, h("span", {}, room.name), h("small", {}, about.filter(Boolean).join(" · "))),
      chatButton(),
      iconButton("menu", t("phone-menu"), () => change({ dialog: "menu" })),
    ),
    h(
      "div.scrolls",
      {},
      h(
        "section.panel.seats",
        {},
        h("h2", {}, t("phone-at-table")),
        h("ul.rows", {}, seats),
        room.players.includes(null) && h("p.note", {}, t("room-free-or-bot")),
        watchers || null,
      ),
      h(
        "section.panel.inviting",
        {},
        h("h2", {}, t("room-code"), " ", h("b.code", {}, room.code)),
        invitation(room),
      ),
      h(
        "section.panel.setup",
        {},
        h("h2.unseen", {}, t("phone-options")),
        optionsForm(options, setUp),
      ),
    ),
    h("footer.buttons", {}, start(room)),
  );
}

/** @param {Room} room */
function start(room) {
  if (room.yours) {
    const props = {
      type: "button",
      "data-action": "start",
      onclick: () => send({ type: "start" }),
    };
    return h("button.button.main", props, icon("play"), t("new-start"));
  }
  if (room.seat === null && room.players.includes(null)) {
    return button(".main", () => enter({ type: "join", code: room.code }), t("room-sit"));
  }
  const name = room.owner === null ? null : room.words.names[room.owner];
  const waits = name ? t("room-owner-starts", { name }) : t("phone-table-starts");
  return h("p.awaited", { role: "status" }, room.seat === null ? t("room-watching-full") : waits);
}

/**
 * @param {Room} room
 * @param {number} seat
 * @param {Seat | null} player
 */
function seatRow(room, seat, player) {
  const team = room.mode === "team" && t("room-team", { number: room.words.sides[seat] + 1 });
  const look = { free: !player, first: moving === seat, team };
  const name = player ? room.words.names[seat] : t("room-free");
  return h(
    "li.seat",
    { class: classes(look), style: seatColour(room, seat), key: seat },
    portrait(room, seat),
    h(
      "div.who",
      {},
      h("b.name", {}, name),
      status(room, seat, player),
      team && h("small.side", {}, team),
    ),
    tools(room, seat, player),
    reactionAt(seat),
  );
}

/**
 * @param {Room} room
 * @param {number} seat
 * @param {Seat | null} player
 */
function status(room, seat, player) {
  if (!player) return null;
  if (player.bot && room.yours) {
    const levels = game.levels.map((level) =>
      h("option", { value: level, selected: level === player.bot }, t(`common-level-${level}`)),
    );
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = (event) => send({ type: "bot", seat, level: event.target.value });
    return h("select.field", { onchange, "aria-label": t("phone-level") }, levels);
  }
  const who = seat === room.seat ? "you" : "other";
  let text = seat === room.owner ? t("room-owner", { who }) : t("room-guest", { who });
  if (player.bot) text = t("room-bot", { level: t(`common-level-${player.bot}`).toLowerCase() });
  else if (player.away) text = t("room-away");
  return h("small", { class: classes({ bad: player.away }) }, text);
}

/**
 * @param {Room} room
 * @param {number} seat
 * @param {Seat | null} player
 */
function tools(room, seat, player) {
  const edit =
    seat === room.seat &&
    iconButton("person", t("phone-profile"), () => change({ dialog: "profile" }));
  if (!room.yours) return edit;
  const pickUp = () => {
    if (moving !== null && moving !== seat) send({ type: "swap", seat: moving, other: seat });
    moving = moving === null ? seat : null;
    redraw();
  };
  if (moving !== null && moving !== seat) return button(".main.small", pickUp, t("room-here"));
  if (!player)
    return iconButton("plus", t("new-add"), () => send({ type: "bot", seat, level: game.level }));
  // The seat may have changed hands while the question stood.
  const kick = () => app.room?.players[seat]?.name === player.name && send({ type: "kick", seat });
  const askToKick = () => ask(t("room-kick-title"), room.words.names[seat], t("room-kick"), kick);
  return [
    iconButton("swap", t("room-swap"), pickUp),
    edit || iconButton("close", t("room-kick"), player.bot ? kick : askToKick),
  ];
}
