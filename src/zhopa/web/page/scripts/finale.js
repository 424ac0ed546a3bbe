// After a game: who is the word, and then the places and the evening's tally.

import { ask, button, cover, mainButton } from "./controls.js";
import { classes, h } from "./dom.js";
import { game, t } from "./game.js";
import { askToLeave, onlookers, queueing, tally } from "./people.js";
import { icon, letters, minus, nameAt, person, portrait } from "./pictures.js";
import { saveSetButton } from "./rule-sets.js";
import { agree, clearTable } from "./session.js";
import { play } from "./sound.js";
import { change, page, send, tableWord } from "./state.js";

/** @import {Child, View} from "./dom.js" */
/** @import {RoomInfo, State} from "./frames.js" */
/** @import {Dialog} from "./state.js" */

/**
 * @param {RoomInfo} room
 * @param {State} state
 */
export function finale(room, state) {
  return (page.finale === "ceremony" && ceremony(room, state)) || places(room, state);
}

/**
 * @param {RoomInfo} room
 * @param {State} state
 */
export function ceremony(room, state) {
  const told = state.words.ceremony;
  if (!told) return null;
  const onclick = () => {
    play(state.seat !== null && state.places?.[state.seat] !== 1 ? "lose" : "win");
    change({ finale: "places" });
  };
  const tiles = [...tableWord()].map((letter, index) =>
    h("b", { style: { "--nth": index } }, letter),
  );
  const scene = h(
    "div.ceremony",
    { role: "status" },
    h("h2", {}, told.lead),
    h(
      "div.unveiled.culprits",
      {},
      told.seats.map((seat) => portrait(room, seat, "-sad")),
    ),
    h("span.word", { "aria-hidden": true }, tiles),
    h("p.unveiled.named", {}, told.who),
    told.also && h("p.unveiled.note", {}, told.also),
  );
  return cover("ceremony", scene, mainButton("ready", onclick, t("friends-go")));
}

/**
 * @param {RoomInfo} room
 * @param {State} state
 */
export function placeRows(room, state) {
  const finishers = (state.places ?? []).map((place, seat) => ({
    place,
    picture: portrait(room, seat),
    who: [h("b.name", {}, nameAt(room, seat)), makesWay(room, seat)],
    word: letters(state.letters[seat]),
    score:
      state.stopped || room.first_out
        ? shownScore(state.scores[seat], state.letters[seat])
        : undefined,
  }));
  const count = state.round;
  const length = state.stopped
    ? t("results-length-stopped", { count })
    : t("results-length", { count });
  return ranking(state.words.verdict, length, finishers);
}

/**
 * @param {RoomInfo} room
 * @returns {Dialog}
 */
export function lastPlaces({ last_game: last, words }) {
  const finishers = last?.players.map(({ place, score, letters: count }, seat) => {
    const name = words.last_game?.names[seat] ?? "";
    const word = letters(count, false, last.word ?? game.word, 0);
    return {
      place,
      picture: person({ name, face: words.last_game?.faces[seat] }),
      who: h("b.name", {}, name),
      word,
      score: shownScore(score, count),
    };
  });
  const rows = ranking(words.last_game?.verdict, "", finishers ?? []);
  return [t("phone-last-places"), [...rows, h("div.buttons", {}, saveButton())]];
}

/**
 * The last letter wipes the score, and a 0 would look like the best.
 * @param {number} score
 * @param {number} letterCount
 */
function shownScore(score, letterCount) {
  return letterCount < game.word.length ? score : undefined;
}

/**
 * @param {string | undefined} verdict
 * @param {string} note
 * @param {{place: number, picture: View, who: Child, word: Child, score?: number}[]} finishers A
 *   score is shown where it may have decided a place.
 */
function ranking(verdict, note, finishers) {
  const rows = finishers
    .sort((one, other) => one.place - other.place)
    .map(({ place, picture, who, word, score }) =>
      h(
        "li.place",
        { class: classes({ first: place === 1 }) },
        h("b.number", { role: "img", "aria-label": t("common-place", { place }) }, place),
        picture,
        h("div.who", {}, who),
        score !== undefined && h("small.note", {}, minus(score)),
        word,
      ),
    );
  const heading = [h("h2", {}, icon("crown"), verdict), h("small", {}, note)];
  return [h("header", { role: "status" }, heading), h("ol.rows", {}, rows)];
}

/**
 * @param {RoomInfo} room
 * @param {State} state
 */
function places(room, state) {
  const arrange = () => change({ arranging: true });
  const saveSet = saveSetButton(room.rules, t("phone-set-keep-these"));
  const content = [...placeRows(room, state), saveSet, tally(room), ...onlookers(room)];
  if (page.room?.stage === "waiting") {
    const back = mainButton("room", clearTable, t("phone-to-room"));
    return cover("places", content, [
      h("p.awaited", {}, t("phone-room-moved-on")),
      back,
      saveButton(),
    ]);
  }
  return cover("places", content, [
    ...(room.seat === null ? queueing(room) : rematch(room, room.seat)),
    room.yours && startAnyway(room),
    room.yours && button("", arrange, t("people-change")),
    saveButton(),
    !room.yours && button("", () => askToLeave(room), icon("exit"), t("room-leave")),
  ]);
}

/**
 * @param {RoomInfo} room
 * @param {number} seat
 */
function makesWay(room, seat) {
  const wanted = room.spectators?.some((one) => one.seat === seat);
  return wanted && h("small.bad", {}, t("table-makes-way"));
}

/**
 * @param {RoomInfo} room
 * @param {number} seat
 */
function rematch(room, seat) {
  if (page.agreed || (page.awaited && !page.awaited.includes(seat))) return [awaiting(room)];
  const asked = t("room-awaited-rematch", { who: "you", names: "" });
  return [
    page.awaited && h("p.awaited", { role: "status" }, asked),
    mainButton("rematch", () => agree("rematch"), t("results-rematch")),
  ];
}

/** @param {RoomInfo} room */
function awaitedNames(room) {
  const seats = page.awaited?.filter((seat) => seat !== room.seat) ?? [];
  return seats.map((seat) => nameAt(room, seat)).join(", ");
}

/** @param {RoomInfo} room */
export function awaiting(room) {
  const names = awaitedNames(room);
  const text = names ? t("phone-awaited", { names }) : t("room-wait-for-others");
  return h("p.awaited", { role: "status" }, text);
}

/** @param {RoomInfo} room The owner's. One idle player must not hold up the rest. */
function startAnyway(room) {
  const [names, label] = [awaitedNames(room), t("people-start-without")];
  if (!names)
    return room.seat === null && button("", () => send({ type: "start" }), t("new-start"));
  if (room.seat !== null && page.awaited?.includes(room.seat)) return null;
  const start = () => send({ type: "start", ready_only: true });
  const about = t("people-start-without-about", { names });
  return button("", () => ask(label, about, t("new-start"), start, ".main"), label);
}

export function saveButton() {
  const { record } = page;
  const save = () => {
    const file = new Blob([JSON.stringify(record, null, 2)], { type: "application/json" });
    const link = document.createElement("a");
    link.href = URL.createObjectURL(file);
    link.download = `zhopa-${record?.started?.slice(0, 16).replace(/[T:]/g, "-")}.json`;
    link.click();
  };
  const props = { type: "button", "data-action": "save", onclick: save, key: "save" };
  const label = t(page.state?.finished ? "phone-save" : "phone-save-last");
  return record && h("button.button", props, icon("import"), h("span", {}, label));
}
