// A room between games: the invitation, the seats and the options.

import { chatButton, reactionAt } from "./chat.js";
import { button, iconButton, mainButton, opener } from "./controls.js";
import { classes, h } from "./dom.js";
import { game, t } from "./game.js";
import { takeBack } from "./hand.js";
import { invitation } from "./invitation.js";
import { optionsForm } from "./options.js";
import { askToRemove, onlookers, queueing, tally } from "./people.js";
import { fromAfar, icon, nameOf, portrait, seatColour } from "./pictures.js";
import { houseRules } from "./rulebook.js";
import { isUsual, unusualName } from "./rules.js";
import { optionsIn, setUp } from "./session.js";
import { change, isAutoplay, page, send } from "./state.js";
import { storeChosen } from "./storage.js";

/** @import {RoomInfo, SeatInfo} from "./frames.js" */
/** @import {Level, Options} from "./game.js" */

/** @param {RoomInfo} room */
export function waitingScreen(room) {
  if (!room.yours || !room.players[page.moving ?? -1]) page.moving = null;
  const options = { ...optionsIn(room), ...page.asked };
  /** @param {Partial<Options>} changes */
  const set = (changes) => {
    if (changes.word) storeChosen({ word: changes.word });
    setUp(changes);
  };
  const taken = t("phone-taken", {
    taken: room.players.filter(Boolean).length,
    seats: room.players.length,
  });
  const about = [
    unusualName(room.rules),
    t(`common-mode-${room.mode}`),
    taken,
    room.private && t("room-private"),
  ];
  const housed = !room.yours && !isUsual(room);
  const seats = room.players.map((player, seat) => seatRow(room, seat, player));
  return h(
    "main.waiting",
    { class: classes({ owned: room.yours && !room.tally, housed }) },
    h(
      "header.bar",
      {},
      h(
        "h1",
        {},
        h("span", {}, t("room-title", { name: room.words.name })),
        h("small", {}, about.filter(Boolean).join(" · ")),
      ),
      page.arranging &&
        iconButton("back", t("people-to-results"), () => change({ arranging: false })),
      chatButton(),
      iconButton("menu", t("phone-menu"), opener("menu")),
    ),
    h(
      "div.scrolls",
      {},
      housed && h("section.panel.house", {}, houseRules(room, "h2")),
      h(
        "section.panel.seats",
        {},
        h("h2", {}, t("phone-at-table")),
        h("ul.rows", {}, seats),
        room.players.includes(null) && h("p.note", {}, t("phone-free-or-bot")),
        onlookers(room),
        tally(room),
        room.last_game &&
          !page.arranging &&
          button(".flat", opener("places"), t("phone-last-places")),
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
        optionsForm(options, room.yours ? set : null),
      ),
    ),
    h(
      "footer.buttons",
      {},
      h("small.length", {}, room.words.length),
      isAutoplay() && !room.yours ? takeBack() : start(room),
    ),
  );
}

/** @param {RoomInfo} room */
function start(room) {
  if (room.yours) {
    const sit = room.seat === null && button("", () => send({ type: "sit" }), t("people-sit"));
    return [sit, mainButton("start", () => send({ type: "start" }), icon("play"), t("new-start"))];
  }
  if (room.seat === null) return queueing(room);
  const name = nameOf(room, room.owner_id);
  const waits = name ? t("room-owner-starts", { name }) : t("room-table-starts");
  return h("p.awaited", { role: "status" }, waits);
}

/**
 * @param {RoomInfo} room
 * @param {number} seat
 * @param {SeatInfo | null} player
 */
function seatRow(room, seat, player) {
  const team = room.mode === "team" && t("room-team", { number: room.words.sides[seat] + 1 });
  const look = { free: !player, first: page.moving === seat, team };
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
      player?.outside && fromAfar(),
      team && h("small.side", {}, team),
    ),
    tools(room, seat, player),
    reactionAt(seat),
  );
}

/**
 * @param {RoomInfo} room
 * @param {number} seat
 * @param {SeatInfo | null} player
 */
function status(room, seat, player) {
  if (!player) return null;
  if (player.bot && room.yours) {
    const levels = game.levels.map((level) =>
      h("option", { value: level, selected: level === player.bot }, t(`common-level-${level}`)),
    );
    /** @param {{target: {value: Level}}} event */
    const onchange = (event) => send({ type: "bot", seat, level: event.target.value });
    return h("select.field", { onchange, "aria-label": t("phone-level") }, levels);
  }
  const who = seat === room.seat ? "you" : "other";
  let text = player.id === room.owner_id ? t("room-owner", { who }) : t("room-guest", { who });
  if (player.bot) text = t("room-bot", { level: t(`common-level-${player.bot}`).toLowerCase() });
  else if (player.left) text = t("room-free");
  else if (player.away) text = t("room-away");
  else if (player.autoplay) text = t("people-bot-plays");
  return h("small", { class: classes({ bad: player.away }) }, text);
}

/**
 * @param {RoomInfo} room
 * @param {number} seat
 * @param {SeatInfo | null} player
 */
function tools(room, seat, player) {
  const edit = seat === room.seat && iconButton("person", t("phone-profile"), opener("profile"));
  if (!room.yours) return edit;
  const { moving } = page;
  const pickUp = () => {
    if (moving !== null && moving !== seat) send({ type: "swap", seat: moving, other: seat });
    change({ moving: moving === null ? seat : null });
  };
  if (moving !== null && moving !== seat) return button(".main.small", pickUp, t("room-here"));
  if (!player)
    return iconButton("plus", t("new-add"), () => send({ type: "bot", seat, level: game.level }));
  const { id } = player;
  const remove = () =>
    id === undefined ? send({ type: "kick", seat }) : askToRemove(id, room.words.names[seat]);
  return [
    iconButton("swap", t("room-swap"), pickUp),
    edit || iconButton("close", t("room-kick"), remove),
  ];
}
