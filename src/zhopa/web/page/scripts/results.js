// What covers the table between rounds and after the game, and the scoreboard.

import { app, change, secondsUntil } from "./app.js";
import { board } from "./board.js";
import { classes, h } from "./dom.js";
import { t } from "./game.js";
import { button, card, icon, letters, minus, nameAt, portrait } from "./marks.js";
import { agree, leave } from "./session.js";
import { play } from "./sound.js";

/** @import {Child} from "./dom.js" */
/** @import {ResultLine, Room, State} from "./frames.js" */

/**
 * @param {Room} room
 * @param {State} state
 */
export function ending(room, state) {
  if (!board.settled || state.turn !== null) return null;
  return state.finished && app.onPlaces ? places(room, state) : results(room, state);
}

/**
 * @param {string} key
 * @param {Child} heading
 * @param {Child} rows
 * @param {Child} buttons
 */
function cover(key, heading, rows, buttons) {
  return h(
    "section.cover",
    { key },
    h(
      "div.panel",
      {},
      h("div.scrolls", { tabindex: 0 }, h("header", { role: "status" }, heading), rows),
      h("div.buttons", {}, buttons),
    ),
  );
}

/**
 * @param {Room} room
 * @param {State} state
 */
function results(room, state) {
  const heading = [
    h("small", {}, t("common-round", { number: state.round })),
    h("h2", {}, state.words.title),
  ];
  const rows = state.words.results?.map((line) => resultRow(room, state, line));
  const toPlaces = () => {
    play(state.seat !== null && state.places?.[state.seat] !== 1 ? "lose" : "win");
    change({ onPlaces: true });
  };
  const count = app.deadline ? secondsUntil(app.deadline) : 0;
  const next = count ? t("room-next-in", { count }) : t("results-next");
  const last = { type: "button", "data-action": "ready", onclick: toPlaces };
  const buttons = state.finished
    ? h("button.button.main", last, t("results-to-places"))
    : onward(room, "ready", next);
  return cover("results", heading, h("ul.rows", {}, rows), buttons);
}

/**
 * @param {Room} room
 * @param {State} state
 * @param {ResultLine} line
 */
function resultRow(room, state, line) {
  const { seat } = line;
  const row = state.sheet?.at(-1);
  const count = row?.counts[seat];
  const cards = state.hands?.[seat].map((name) => card(name));
  return (
    count &&
    h(
      "li.result",
      { class: classes({ first: seat === row.winner }) },
      portrait(room, seat),
      h(
        "div.who",
        {},
        h("b.name", {}, nameAt(room, seat)),
        letters(count.letters, count.fate === "letter"),
      ),
      h(
        "b.points",
        { class: classes({ bad: count.points > 0 }) },
        line.points,
        h("small", {}, line.hand_note),
      ),
      line.way_out ? h("div.left", {}, line.way_out) : h("div.left.cards", {}, cards),
      h("b.change", {}, line.change),
      line.score_note && h("p.fate", { class: count.fate }, line.score_note),
    )
  );
}

/**
 * @param {Room} room
 * @param {"ready" | "rematch"} action
 * @param {string} label
 */
function onward(room, action, label) {
  const awaited = app.awaited
    ?.filter((seat) => seat !== room.seat)
    .map((seat) => nameAt(room, seat));
  const done =
    room.seat === null || app.agreed || (app.awaited && !app.awaited.includes(room.seat));
  if (done) {
    const text = awaited?.length ? t("phone-awaited", { names: awaited.join(", ") }) : "";
    return h("p.awaited", { role: "status" }, text || t("room-wait-for-others"));
  }
  const props = { type: "button", "data-action": action, onclick: () => agree(action) };
  const asked = action === "rematch" && app.awaited;
  return [
    asked &&
      h("p.awaited", { role: "status" }, t("room-awaited-rematch", { who: "you", names: "" })),
    h("button.button.main", props, label),
  ];
}

/**
 * @param {Room} room
 * @param {State} state
 */
function places(room, state) {
  const ranked = (state.places ?? []).map((place, seat) => ({ place, seat }));
  const heading = [
    icon("crown"),
    h("h2", {}, state.words.verdict),
    h("p.note", {}, t("results-length", { count: state.round })),
  ];
  const rows = ranked
    .sort((one, other) => one.place - other.place)
    .map(({ place, seat }) =>
      h(
        "li.place",
        { class: classes({ first: place === 1 }) },
        h("b.number", { role: "img", "aria-label": t("common-place", { place }) }, place),
        portrait(room, seat),
        h("b.name", {}, nameAt(room, seat)),
        letters(state.letters[seat]),
      ),
    );
  const buttons = [
    onward(room, "rematch", t("results-rematch")),
    saveButton(),
    button("", leave, icon("exit"), t("room-leave")),
  ];
  return cover("places", heading, h("ol.rows", {}, rows), buttons);
}

export function saveButton() {
  const { record } = app;
  const save = () => {
    const file = new Blob([JSON.stringify(record, null, 2)], { type: "application/json" });
    const link = document.createElement("a");
    link.href = URL.createObjectURL(file);
    link.download = `zhopa-${record?.started?.slice(0, 16).replace(/[T:]/g, "-")}.json`;
    link.click();
  };
  const props = { type: "button", "data-action": "save", onclick: save, key: "save" };
  return record && h("button.button", props, icon("import"), t("phone-save"));
}

/** @param {Room} room */
export function scoreboard(room) {
  if (!app.sheet.length) return h("p.note", {}, t("results-none-yet"));
  const seats = room.players.map((_, seat) => seat);
  const heads = seats.map((seat) =>
    h("th", { scope: "col" }, portrait(room, seat), h("span.name", {}, nameAt(room, seat))),
  );
  const rows = app.sheet.map((row, index) => {
    const cells = row.counts.map((count, seat) => {
      if (!count) return h("td");
      const added = count.added > 0 ? `+${count.added}` : minus(count.added);
      const note = seat === row.winner && !count.added ? icon("star") : added;
      const score = count.fate === "letter" ? letters(count.letters) : minus(count.score);
      return h("td", { class: count.fate }, h("b", {}, score), h("small", {}, note));
    });
    return h("tr", {}, h("th", { scope: "row" }, index + 1), cells);
  });
  const corner = h("th", { scope: "col" }, h("span.unseen", {}, t("results-round")));
  return h(
    "table.scores",
    {},
    h("thead", {}, h("tr", {}, corner, heads)),
    h("tbody", {}, rows.reverse()),
  );
}
