// After a game: who is the word, and then the places and the evening's tally.

import { ask, button, cover, mainButton } from "./controls.js";
import { classes, h } from "./dom.js";
import { t } from "./game.js";
import { onlookers, queueing, tally } from "./people.js";
import { icon, letters, nameAt, portrait } from "./pictures.js";
import { saveSetButton } from "./rule-sets.js";
import { agree, leave } from "./session.js";
import { play } from "./sound.js";
import { change, page, send, tableWord } from "./state.js";

/** @import {RoomInfo, State} from "./frames.js" */

const UNVEILING = 1100; // milliseconds, as in covers.css

/** @param {State} state */
export function startFinale(state) {
  change({ finale: state.words.ceremony ? "ceremony" : "places" });
  setTimeout(() => page.finale === "ceremony" && play("letter"), UNVEILING);
}

/**
 * @param {RoomInfo} room
 * @param {State} state
 */
export function finale(room, state) {
  const told = state.words.ceremony;
  if (!told || page.finale === "places") return places(room, state);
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
      told.seats.map((seat) => portrait(room, seat)),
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
function places(room, state) {
  const ranked = (state.places ?? []).map((place, seat) => ({ place, seat }));
  const heading = h(
    "header",
    { role: "status" },
    h("h2", {}, icon("crown"), state.words.verdict),
    h("small", {}, t("results-length", { count: state.round })),
  );
  const rows = ranked
    .sort((one, other) => one.place - other.place)
    .map(({ place, seat }) =>
      h(
        "li.place",
        { class: classes({ first: place === 1 }) },
        h("b.number", { role: "img", "aria-label": t("common-place", { place }) }, place),
        portrait(room, seat),
        h("div.who", {}, h("b.name", {}, nameAt(room, seat)), makesWay(room, seat)),
        letters(state.letters[seat]),
      ),
    );
  const arrange = () => change({ arranging: true });
  const saveSet = saveSetButton(room.rules, t("phone-set-keep-these"));
  const content = [heading, h("ol.rows", {}, rows), saveSet, tally(room), ...onlookers(room)];
  return cover("places", content, [
    ...(room.seat === null ? queueing(room) : rematch(room, room.seat)),
    room.yours && startAnyway(room),
    room.yours && button("", arrange, t("people-change")),
    saveButton(),
    !room.yours && button("", leave, icon("exit"), t("room-leave")),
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
  return record && h("button.button", props, icon("import"), h("span", {}, t("phone-save")));
}
