// What covers the table between rounds, and the scoreboard.

import { cover, mainButton } from "./controls.js";
import { classes, h } from "./dom.js";
import { awaiting, finale } from "./finale.js";
import { game, t } from "./game.js";
import { isOut, takeBack } from "./hand.js";
import { onlookers, queueing, tally } from "./people.js";
import { card, icon, letters, minus, nameAt, portrait } from "./pictures.js";
import { agree, startFinale } from "./session.js";
import { board, isAutoplay, page, secondsUntil } from "./state.js";

/** @import {ResultLine, RoomInfo, State} from "./frames.js" */

/**
 * @param {RoomInfo} room
 * @param {State} state
 */
export function ending(room, state) {
  if (!board.settled || state.turn !== null) return null;
  return state.finished && page.finale ? finale(room, state) : results(room, state);
}

/**
 * @param {RoomInfo} room
 * @param {State} state
 */
function results(room, state) {
  const heading = h(
    "header",
    { role: "status" },
    h("small", {}, t("common-round", { number: state.round })),
    h("h2", {}, state.words.title),
  );
  const content = [heading, roundResults(room, state), playedFor(state), onlookers(room)[0]];
  return cover("results", content, onward(room, state));
}

/**
 * @param {RoomInfo} room
 * @param {State} state
 */
export function roundResults(room, state) {
  const rows = state.words.results?.map((line) => resultRow(room, state, line));
  const many = (rows?.length ?? 0) > game.options.seats;
  return h("ul.rows", { class: classes({ many }) }, rows);
}

/**
 * @param {RoomInfo} room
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
 * @param {RoomInfo} room
 * @param {State} state
 */
function onward(room, state) {
  if (state.finished) return mainButton("ready", () => startFinale(state), t("results-to-places"));
  if (room.seat === null) return queueing(room);
  if (isAutoplay()) return isOut() ? awaiting(room) : takeBack();
  if (page.agreed || (page.awaited && !page.awaited.includes(room.seat))) return awaiting(room);
  const count = page.deadline ? secondsUntil(page.deadline) : 0;
  const label = count ? t("room-next-in", { count }) : t("results-next");
  return mainButton("ready", () => agree("ready"), label);
}

/** @param {State} state It stays until the player has made a move of their own. */
export function playedFor({ words }) {
  return words.played_for && h("p.played-for", { role: "status" }, icon("bot"), words.played_for);
}

/** @param {RoomInfo} room With the evening's tally. */
export function scoreboard(room) {
  const { leaders = [], leading } = page.leading;
  const limit =
    !room.rounds && h("p.note.limit", {}, t("phone-limit", { limit: room.words.limit }));
  if (!page.sheet.length) {
    return [limit, h("p.note.none-yet", {}, t("results-none-yet")), tally(room)];
  }
  const seats = room.players.map((_, seat) => seat);
  const heads = seats.map((seat) =>
    h(
      "th",
      { scope: "col", class: classes({ leads: leaders.includes(seat) }) },
      portrait(room, seat),
      h("span.name", {}, nameAt(room, seat)),
    ),
  );
  const rows = page.sheet.map((row, index) => {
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
  const table = h(
    "table.scores",
    { class: classes({ many: seats.length > game.options.seats }) },
    h("thead", {}, h("tr", {}, corner, heads)),
    h("tbody", {}, rows.reverse()),
  );
  const leader = !page.state?.finished && leading && h("p.leading", {}, icon("crown"), leading);
  const sheet = room.tally ? h("div.scrolls.sheet", { tabindex: 0 }, table) : table;
  return [leader, limit, sheet, tally(room)];
}
