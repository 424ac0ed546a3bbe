// Who is in the room: the spectators and their queue, the evening's tally, and the owner's say.

import { ask, button, mainButton, toggle } from "./controls.js";
import { classes, h } from "./dom.js";
import { t } from "./game.js";
import { fromAfar, icon, nameOf, person, portrait } from "./pictures.js";
import { leave, withdrawClaim } from "./session.js";
import { change, page, send, tableWord } from "./state.js";

/** @import {View} from "./dom.js" */
/** @import {RoomInfo, Spectator} from "./frames.js" */

/** @param {RoomInfo} room */
export function ownSpot(room) {
  return room.spectators?.find((one) => one.id === room.you);
}

/**
 * What a spectator is waiting for, and the button that joins the queue or leaves it.
 * @param {RoomInfo} room
 */
export function queueing(room) {
  const own = ownSpot(room);
  if (page.claim) {
    const text = h("p.awaited", { role: "status" }, page.claim.words.text);
    // On a round's results, a bare "Cancel" would read as "close this".
    const label = page.claim.status === "granted" ? t("claim-give-up") : t("common-cancel");
    return [text, button("", withdrawClaim, label)];
  }
  if (!own?.queue) {
    const open = room.players.some((one) => !one || one.bot || one.left);
    const label = t(open ? "people-sit" : "people-queue");
    const sit = mainButton("sit", () => send({ type: "sit" }), label);
    return [h("p.awaited", {}, t("room-watching")), own && sit];
  }
  let text = t("people-you-queued", { place: own.queue });
  if (own.seat !== undefined) {
    text = t(room.stage === "playing" ? "people-you-next-deal" : "people-you-next-game");
  }
  const out = button("", () => send({ type: "stand" }), t("people-leave-queue"));
  return [h("p.awaited", { role: "status" }, text), out];
}

/**
 * @param {{name: string, face?: string}} absentee
 * @param {() => unknown} onclick
 */
export function claimButton(absentee, onclick) {
  const label = h("span.name", {}, t("phone-thats-me", { name: absentee.name }));
  const props = { type: "button", "data-action": "claim", onclick };
  return h("button.button.claim", props, person(absentee), label);
}

/** @param {RoomInfo} room It is no dialog, so that the game and the chat go on under it. */
export function claimQuestion({ claims = [], words }) {
  const index = claims.findIndex((one) => one.ask);
  if (index < 0) return null;
  const { id } = claims[index];
  const answer = (/** @type {boolean} */ yes) => () => send({ type: "answer", id, yes });
  return h(
    "section.panel.asks",
    { key: `claim ${id}`, role: "alert" },
    h("p", {}, words.claims?.[index]),
    h(
      "div.buttons",
      {},
      button(".small", answer(false), t("people-claim-no")),
      button(".small.main", answer(true), t("people-claim-yes")),
    ),
  );
}

/** @param {RoomInfo} room In a line or two. */
export function onlookers(room) {
  const { spectators = [] } = room;
  /** @param {boolean} queued */
  const names = (queued) =>
    spectators
      .flatMap((one) => (Boolean(one.queue) === queued ? [nameOf(room, one.id)] : []))
      .join(", ");
  return [
    names(true) && h("span.note.queue", {}, t("people-queue-named", { names: names(true) })),
    names(false) && h("p.note", {}, t("people-spectators-named", { names: names(false) })),
  ];
}

/** @param {RoomInfo} room */
export function tally({ tally: rows, you, words }) {
  if (!rows?.length) return null;
  const heads = [
    t("people-tally-games"),
    t("people-tally-wins"),
    t("people-tally-spelled", { word: tableWord() }),
  ];
  const named = rows.map((row, index) => ({ ...row, name: words.tally?.[index] ?? row.name }));
  const lines = named.map((row) =>
    h(
      "tr",
      { class: classes({ mine: row.id === you }) },
      h("th", { scope: "row" }, h("div", {}, person(row), h("span.name", {}, row.name))),
      h("td", {}, row.games),
      h("td", { class: classes({ won: row.wins }) }, row.wins),
      h("td", { class: classes({ bad: row.spelled }) }, row.spelled),
    ),
  );
  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, t("people-tally")),
    heads.map((text) => h("th", { scope: "col" }, text)),
  );
  return h("table.tally", {}, h("thead", {}, head), h("tbody", {}, lines));
}

/** @param {RoomInfo} room */
export function peoplePanel(room) {
  const players = room.players.map((player, seat) => {
    if (!player || player.bot) return null;
    let about = player.id === room.owner_id ? t("room-owner", { who: "other" }) : "";
    if (player.left) about = t("people-gave-up");
    else if (player.away) about = t("room-away");
    else if (player.stand_in) about = t("people-bot-plays");
    return row(room, player, portrait(room, seat), room.words.names[seat], about);
  });
  const spectators = room.spectators?.map((one) => {
    const name = nameOf(room, one.id);
    return row(room, one, person({ ...one, name }), name, standing(room, one));
  });
  const mayClaim = room.seat === null && !page.claim && !room.yours;
  const claims = room.players.map((one, seat) => {
    if (!mayClaim || !one?.away || one.id === undefined) return null;
    const { id } = one;
    const claim = () => {
      send({ type: "claim", code: room.code, id });
      change({ dialog: "" });
    };
    return claimButton({ name: room.words.names[seat], face: one.face }, claim);
  });
  return h(
    "div.people",
    {},
    h("h3", {}, t("people-players")),
    h("ul.rows", {}, players),
    claims,
    h("h3", {}, t("people-spectators")),
    spectators ? h("ul.rows.others", {}, spectators) : h("p.note", {}, t("people-no-spectators")),
    room.yours ? switches(room) : room.locked && h("p.note", {}, t("people-is-locked")),
  );
}

/**
 * @param {RoomInfo} room
 * @param {Spectator} one
 */
function standing(room, one) {
  if (one.away) return t("room-away");
  if (one.seat !== undefined) {
    return t(room.stage === "playing" ? "people-next-deal" : "people-next-game");
  }
  if (one.queue) return t("people-queued", { place: one.queue });
  return one.id === room.owner_id ? t("room-owner", { who: "other" }) : t("people-watching");
}

/**
 * @param {RoomInfo} room
 * @param {{id?: number, outside?: boolean}} who
 * @param {View} picture
 * @param {string} name
 * @param {string} about
 */
function row(room, { id, outside }, picture, name, about) {
  const content = [
    picture,
    h("span.who", {}, h("b.name", {}, name), h("small", {}, about), outside && fromAfar()),
  ];
  if (!room.yours || id === undefined || id === room.you) {
    return h("li", { key: id ?? name }, h("div.person", {}, content));
  }
  const open = page.opened === id;
  const onclick = () => change({ opened: open ? null : id });
  const props = { type: "button", "aria-expanded": open, onclick };
  const head = h("button.person", props, content, icon(open ? "up" : "down"));
  return h("li", { key: id }, head, open && h("div.menu", {}, actions(room, id, name)));
}

/**
 * @param {RoomInfo} room
 * @param {number} id
 * @param {string} name
 */
function actions(room, id, name) {
  const watches = room.spectators?.some((one) => one.id === id);
  const away = [...room.players, ...(room.spectators ?? [])].some(
    (one) => one?.id === id && one.away,
  );
  const handBacks = room.players.map((absent, seat) => {
    if (!watches || away || !absent?.away || absent.left) return null;
    const player = room.words.names[seat];
    const [label, about] = [
      t("people-hand-back", { name: player }),
      t("people-hand-back-about", { name, player }),
    ];
    const agree = () => send({ type: "hand_back", seat, id });
    return button(
      "",
      () => ask(t("people-hand-back-title"), about, label, agree, ".main"),
      icon("swap"),
      label,
    );
  });
  const handOver = () => {
    const about = t("people-hand-over-about", { name });
    const agree = () => send({ type: "hand_over", id });
    ask(t("people-hand-over-title"), about, t("people-hand-over"), agree, ".main");
  };
  return [
    ...handBacks,
    !away && button("", handOver, icon("crown"), t("people-hand-over")),
    button(".leave", () => askToRemove(id, name), icon("close"), t("people-remove")),
  ];
}

/**
 * A new token is easy to get, so the lock is offered next.
 * @param {number} id
 * @param {string} name
 */
export function askToRemove(id, name) {
  const lock = () => send({ type: "switch", locked: true });
  ask(t("people-remove-title"), t("people-remove-about", { name }), t("room-kick"), () => {
    send({ type: "remove", id });
    if (page.room?.locked) return;
    const about = t("people-lock-about", { name });
    ask(t("people-lock-title"), about, t("people-locked"), lock, ".main", t("people-lock-no"));
  });
}

/** @param {RoomInfo} room */
function switches({ mode, locked = false, rotation = true, turn_limit = true }) {
  /**
   * @param {string} label
   * @param {string} about
   * @param {string} picture
   * @param {Record<string, boolean>} now
   */
  const flip = (label, about, picture, now) => {
    const [[name, on]] = Object.entries(now);
    const text = [label, h("small", {}, about)];
    return toggle(text, picture, on, () => send({ type: "switch", [name]: !on }));
  };
  return h(
    "div.menu",
    {},
    flip(t("people-locked"), t("people-locked-about"), "lock", { locked }),
    flip(t("people-rotation"), t("people-rotation-about"), "swap", { rotation }),
    mode !== "blitz" &&
      flip(t("people-turn-limit"), t("people-turn-limit-about"), "clock", { turn_limit }),
  );
}

/** @param {RoomInfo} room Only a seat or the room itself is worth a question. */
export function askToLeave(room) {
  if (room.seat !== null && page.state && !page.state.finished) {
    ask(t("table-leave-title"), t("phone-leave-game"), t("room-for-good"), leave);
  } else if (room.yours) {
    const others = [...room.players, ...(room.spectators ?? [])].filter((one) => one?.id);
    const about = t(others.length > 1 ? "phone-leave-owner" : "phone-leave-alone");
    ask(t("room-leave-title"), about, t("room-leave"), leave);
  } else leave();
}
