// Follows what the server says, and takes the player into rooms and out of them.

import { anticipate, clearBoard, jumpTo, show } from "./board.js";
import { hearLine, hearReaction } from "./chat.js";
import { ASSETS, errorText, game, language, t } from "./game.js";
import { rulesName, same } from "./rules.js";
import { callToMove, play } from "./sound.js";
import {
  change,
  chat,
  deadlineIn,
  freshChat,
  freshGame,
  freshRoom,
  page,
  redraw,
  send,
  toast,
} from "./state.js";
import { readStorage, store, stored } from "./storage.js";

/** @import {Notice, Preview, Request, RoomInfo, State, Welcome} from "./frames.js" */
/** @import {Options} from "./game.js" */

const NO_WAY_IN = ["no_such_room", "too_many_codes", "removed"];
const TAB = Math.random();

/** What a link asks of the page, and tells it. */
export const linkUser = {
  /** @returns {Request} */
  hello() {
    readStorage();
    if (!(page.room || page.entry.length) || !page.token) page.token = stored.token ?? page.token;
    const [{ name, face }, token] = [stored, page.token || undefined];
    return { type: "hello", protocol: 1, name, face, token, language: language() };
  },
  heard: hear,
  lost: () => change({ status: "offline" }),
  wants() {
    readStorage();
    return !document.hidden || stored.tab === TAB; // a forgotten tab must not take the seat
  },
};

/**
 * @param {RoomInfo} room
 * @returns {Options}
 */
export function optionsIn({ mode, players, letters, turn_seconds, rules = {}, word = game.word }) {
  return { mode, seats: players.length, letters, turn_seconds, rules, word };
}

/** @param {Partial<Options>} changes They show at once, so that the next tap builds on them. */
export function setUp(changes) {
  send({ type: "setup", ...changes });
  if (page.status === "online") change({ asked: { ...page.asked, ...changes } });
}

export function sendProfile() {
  page.link.send({ type: "profile", name: stored.name ?? "", face: stored.face });
}

/** @param {Request[]} requests They wait for the link, if it is down. */
export function enter(...requests) {
  if (page.entry.length) return;
  page.entry = requests;
  change({ trouble: "", dialog: "" });
  if (page.status === "online") knock();
}

export function isEntering() {
  return page.entry.length > 0;
}

function knock() {
  sendProfile();
  for (const request of page.entry) page.link.send(request);
}

/** @param {string} code None is the list of rooms. */
export function lookAt(code, trouble = "") {
  change({ invited: code, preview: null, trouble, dialog: "" });
  history.replaceState(history.state, "", address());
  if (page.status === "online") browse();
}

/** What the browser's address should be. */
export function address() {
  const code = page.invited || page.room?.code;
  return code ? `#${code}` : location.pathname;
}

function browse() {
  if (page.invited) page.link.send({ type: "look", code: page.invited });
  else if (!page.room) page.link.send({ type: "list", live: true });
}

/** The owner may change the rules while a guest is still reading them. */
export function lookAgain() {
  if (page.invited && page.preview && !page.entry.length && !document.hidden) browse();
}

export function leave() {
  page.leaving = true;
  page.link.send({ type: "leave" });
  outOfRoom();
  if (!page.invited) lookAt("");
}

function outOfRoom() {
  store({ place: undefined });
  change({ ...freshRoom(), ...freshGame() });
  clearBoard();
  Object.assign(chat, freshChat());
}

/** @param {string} move */
export function makeMove(move) {
  if (!page.state) return;
  page.answer = { type: "move", number: page.state.number, move };
  page.link.send(page.answer);
  anticipate(move);
}

/** @param {"ready" | "rematch"} type */
export function agree(type) {
  page.link.send({ type });
  change({ answer: { type }, agreed: true });
}

/** @param {Notice} frame */
function hear(frame) {
  if (frame.type === "welcome") return arrive(frame);
  if (frame.type === "left") return hearLeft(frame.why);
  if (frame.type === "error") return hearError(frame.code);
  if (frame.type === "rooms") return change({ rooms: frame.rooms });
  if (frame.type === "preview") return hearPreview(frame);
  if (page.leaving) return;
  switch (frame.type) {
    case "room":
      return hearRoom(frame);
    case "state":
      return hearState(frame);
    case "waiting":
      return change({ awaited: frame.seats, deadline: deadlineIn(frame.seconds) });
    case "paused": {
      const until = frame.break ? null : deadlineIn(frame.seconds);
      return change({ paused: { name: frame.name, until }, countdown: null });
    }
    case "countdown":
      return hearCountdown(frame.seat, deadlineIn(frame.seconds));
    case "closing":
      return change({ closed: true });
    case "resumed":
      if (frame.clock !== undefined) comeForward();
      return change({ paused: null, deadline: deadlineIn(frame.clock) });
    case "record":
    case "missed":
      return change({ record: frame.record });
    case "chat":
      return hearLine(frame);
    case "react":
      return hearReaction(frame);
  }
}

/** @param {Welcome} welcome */
function arrive(welcome) {
  if (!ASSETS.pathname.includes(welcome.build ?? "") && history.state?.build !== welcome.build) {
    history.replaceState({ ...history.state, build: welcome.build }, ""); // once, whatever comes
    return location.reload();
  }
  const place = page.room ? placeIn(page.room) : stored.place;
  page.token = welcome.token;
  page.catchingUp = page.resending = true;
  change({ status: "online", closed: false, asked: {}, addresses: welcome.links ?? [] });
  page.leaving &&= Boolean(welcome.room);
  if (page.leaving) page.link.send({ type: "leave" });
  if (welcome.room && !page.leaving) {
    if (page.invited === welcome.room) page.invited = "";
    if (!page.invited) page.entry = [];
  } else if (place && !page.entry.length) {
    const meant = page.invited === place.code || (!page.invited && (page.room || place.watch));
    if (!meant) outOfRoom();
    else if (place.watch) page.entry = [{ type: "join", code: place.code, watch: true }];
    else return hearLeft("expired", place.code);
  }
  if (page.entry.length) knock();
  else browse();
}

/** @param {Preview} preview A face that was only drawn by lot gives way to those in the room. */
function hearPreview(preview) {
  if (!page.invited) return;
  const taken = preview.faces ?? [];
  if (!stored.picked && taken.includes(stored.face ?? "")) drawFace(taken);
  change({ preview, invited: preview.code });
}

/** @param {string[]} taken */
export function drawFace(taken = []) {
  const free = game.spare_faces.filter((face) => !taken.includes(face));
  if (free.length) store({ face: free[Math.floor(Math.random() * free.length)] });
}

/** @param {RoomInfo} room The token brings back everyone but a mere spectator, who joins again. */
function placeIn(room) {
  const queued = room.spectators?.some((one) => one.id === room.you && one.queue);
  return { code: room.code, watch: room.seat === null && !room.yours && !queued };
}

/** @param {RoomInfo} room */
function hearRoom(room) {
  room.yours = room.you === room.owner_id; // as well as a shared table's
  const old = page.room?.code === room.code ? page.room : null;
  if (old) noteChanges(old, room);
  else {
    if (page.room) outOfRoom();
    // Back then closes a dialog, and never takes a player from the table.
    if (!history.state?.guard) history.pushState({ ...history.state, guard: true }, "");
  }
  page.room = room;
  if (!room.yours || same(optionsIn(room), { ...optionsIn(room), ...page.asked })) page.asked = {};
  const place = placeIn(room);
  if (page.resending || !old || place.watch !== placeIn(old).watch)
    store({ token: page.token, place, tab: TAB });
  for (const { text, ref, refused } of page.resending ? chat.unsent : []) {
    if (!refused) page.link.send({ type: "chat", text, ref });
  }
  page.resending = false;
  if (page.entry.length || (!old && !page.invited)) lookAt("");
  page.entry = [];
  if (room.stage === "waiting" && page.state) {
    change(freshGame());
    clearBoard();
  }
  if (room.stage === "playing") page.arranging = false;
  redraw();
}

/**
 * @param {RoomInfo} old
 * @param {RoomInfo} room
 */
function noteChanges(old, room) {
  const queued = room.spectators?.find(
    (one) => one.queue && !old.spectators?.some((was) => was.id === one.id && was.queue),
  );
  if (people(room) > people(old) || queued) play("join");
  if (standsIn(room) && !standsIn(old)) toast(t("room-stood-in"));
  else if (room.yours && !old.yours) toast(t("phone-now-owner"));
  else if (!room.yours && !same(room.rules, old.rules)) {
    play("join");
    const name = rulesName(room.rules);
    toast(same(room.rules, {}) ? t("phone-now-usual") : t("phone-now-rules", { name }));
  } else if (!room.yours && room.word !== old.word) {
    toast(t("phone-now-word", { word: room.word ?? game.word }));
  } else if (queued && queued.id !== room.you) toast(t("phone-queued", { name: queued.name }));
  else if (room.seat === null && old.seat !== null) toast(t("room-watching"));
}

/**
 * @param {number} seat
 * @param {number | null} until
 */
function hearCountdown(seat, until) {
  change({ countdown: until === null ? null : { seat, until } });
  if (until === null || seat !== page.room?.seat) return;
  comeForward();
  callToMove();
}

/** No clock starts to run behind a dialog. What was typed in it is stored. */
function comeForward() {
  if (page.room?.seat === null) return;
  if (page.dialog === "profile") sendProfile();
  change({ dialog: "" });
}

/** @param {RoomInfo} room */
function people(room) {
  return room.players.filter((one) => one && !one.bot).length;
}

/** @param {RoomInfo} room */
function standsIn(room) {
  const own = room.seat === null ? null : room.players[room.seat];
  return own?.stand_in && !own.autoplay;
}

/** @param {State} state */
function hearState(state) {
  const again = state.number === page.state?.number;
  if (!again || page.room?.stalled) {
    page.answer = null;
    change({ agreed: false, finale: "" });
  }
  if (!state.finished && page.state?.finished) page.sheet = [];
  const dealt = state.events.some((event) => event.kind === "deal");
  if (dealt && (state.round === 1 || page.room?.mode === "blitz")) comeForward();
  const seconds = state.clock === undefined ? state.deal_in : state.clock + (state.wait ?? 0);
  change({ state, sheet: state.sheet ?? page.sheet, awaited: null, deadline: deadlineIn(seconds) });
  page.countdown = null;
  if (!state.events.length) page.paused = null; // if the pause still holds, the server says so
  show(state);
  if (page.answer) page.link.send(page.answer);
  if (page.answer?.type === "move") anticipate(page.answer.move);
}

/** @param {string} why */
function hearLeft(why, code = page.room?.code ?? "") {
  if (why === "replaced") {
    page.link.stop(); // coming back unasked would only push the other tab out
    return change({ status: "replaced", dialog: "" });
  }
  if (page.leaving) {
    page.leaving = false;
    return;
  }
  outOfRoom();
  const known = `error-left-${why}` in game.languages[language()].labels;
  lookAt(why === "expired" ? code : "", t(known ? `error-left-${why}` : "error-left-left"));
}

/** @param {string} code */
function hearError(code) {
  const knocked = page.entry.length > 0;
  page.entry = [];
  if (code === "not_in_room" && (page.leaving || !page.room))
    page.leaving = false; // after a refused `join`
  else if (page.status !== "online") change({ trouble: errorText(code) });
  else if (knocked || NO_WAY_IN.includes(code)) {
    if (!page.room || !page.invited) outOfRoom(); // it was a return, or there is nowhere to go back to
    lookAt(NO_WAY_IN.includes(code) ? "" : page.invited, errorText(code));
  } else if (page.room) {
    const line = chat.unsent.find((one) => !one.refused);
    if (line && (code === "too_fast" || code === "bad_chat")) line.refused = true;
    if (code !== "paused") toast(errorText(code)); // the pause's own cover says that
    if (page.answer && page.state) jumpTo(page.state); // takes back what was anticipated
    page.answer = null;
    change({ agreed: false, asked: {} });
  }
}
