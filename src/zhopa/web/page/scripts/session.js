// Follows what the server says, and takes the player into rooms and out of them.

import { app, change, deadlineIn, redraw, toast } from "./app.js";
import { anticipate, clearBoard, jumpTo, show } from "./board.js";
import { ASSETS, errorText, game, language, t } from "./game.js";
import { rulesName, same } from "./house.js";
import { keep, kept, recall } from "./kept.js";
import { Link } from "./link.js";
import { callToMove, play } from "./sound.js";
import { clearTalk, hearLine, hearReaction, talk } from "./talk.js";

/** @import {Frame, Options, Preview, Request, Room, State, Welcome} from "./frames.js" */

const AFTER_A_GAME = {
  state: null,
  paused: null,
  awaited: null,
  deadline: null,
  countdown: null,
  sheet: [],
  arranging: false,
};
const NO_WAY_IN = ["no_such_room", "too_many_codes", "removed"];
const TAB = Math.random();

/** @type {Request[]} A way into a room that has had no answer yet. */
let entry = [];
/** @type {Request | null} What was sent for the latest state. A cut may have lost it. */
let answer = null;
let leaving = false;
let resending = false;
/** @type {string | undefined} This tab's. It is stored only once it holds a place. */
let token;

export const link = new Link({
  hello() {
    recall();
    const { name, face } = kept;
    if (!(app.room || entry.length) || !token) token = kept.token ?? token;
    return { type: "hello", protocol: 1, name, face, token, language: language(), can: ["rules"] };
  },
  heard: hear,
  lost: () => change({ status: "offline" }),
  wants() {
    recall();
    return !document.hidden || kept.tab === TAB; // a forgotten tab must not take the seat
  },
});

/** @param {Request} request */
export function send(request) {
  if (app.status === "online") link.send(request);
  else toast(t("room-reconnecting"));
}

/** @param {string} text It waits for the link, and is sent again until its echo comes. */
export function say(text) {
  const ref = Math.random().toString(36).slice(2);
  talk.unsent.push({ type: "chat", text, ref });
  if (app.status === "online") link.send({ type: "chat", text, ref });
}

/**
 * @param {Room} room
 * @returns {Options}
 */
export function optionsIn({ mode, players, letters, turn_seconds, rules = {}, word = game.word }) {
  return { mode, seats: players.length, letters, turn_seconds, rules, word };
}

/** @param {Partial<Options>} changes They show at once, so that the next tap builds on them. */
export function setUp(changes) {
  send({ type: "setup", ...changes });
  if (app.status === "online") change({ asked: { ...app.asked, ...changes } });
}

export function sendProfile() {
  link.send({ type: "profile", name: kept.name ?? "", face: kept.face });
}

/** @param {Request[]} requests They wait for the link, if it is down. */
export function enter(...requests) {
  if (entry.length) return;
  entry = requests;
  change({ trouble: "", dialog: "" });
  if (app.status === "online") knock();
}

export function isEntering() {
  return entry.length > 0;
}

function knock() {
  sendProfile();
  for (const request of entry) link.send(request);
}

/** @param {string} code None is the list of rooms. */
export function lookAt(code, trouble = "") {
  change({ invited: code, preview: null, trouble, dialog: "" });
  history.replaceState(history.state, "", address());
  if (app.status === "online") browse();
}

/** What the browser's address should be. */
export function address() {
  const code = app.invited || app.room?.code;
  return code ? `#${code}` : location.pathname;
}

function browse() {
  if (app.invited) link.send({ type: "look", code: app.invited });
  else if (!app.room) link.send({ type: "list", live: true });
}

/** The owner may change the rules while a guest is still reading them. */
export function lookAgain() {
  if (app.invited && app.preview && !entry.length && !document.hidden) browse();
}

export function leave() {
  leaving = true;
  link.send({ type: "leave" });
  outOfRoom();
  if (!app.invited) lookAt("");
}

function outOfRoom() {
  keep({ place: undefined });
  change({ room: null, dialog: "", record: null, asked: {}, ...AFTER_A_GAME });
  clearBoard();
  clearTalk();
}

/** @param {string} move */
export function makeMove(move) {
  if (!app.state) return;
  answer = { type: "move", number: app.state.number, move };
  link.send(answer);
  anticipate(move);
}

/** @param {"ready" | "rematch"} type */
export function agree(type) {
  answer = { type };
  link.send(answer);
  change({ agreed: true });
}

/** @param {Frame} frame */
function hear(frame) {
  if (frame.type === "welcome") return arrive(frame);
  if (frame.type === "left") return hearLeft(frame.why);
  if (frame.type === "error") return hearError(frame.code, frame.names);
  if (frame.type === "rooms") return change({ rooms: frame.rooms });
  if (frame.type === "preview") return hearPreview(frame);
  if (leaving) return;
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
  if (!ASSETS.pathname.includes(welcome.build) && history.state?.build !== welcome.build) {
    history.replaceState({ ...history.state, build: welcome.build }, ""); // once, whatever comes
    return location.reload();
  }
  const place = app.room ? placeIn(app.room) : kept.place;
  token = welcome.token;
  talk.catchingUp = resending = true;
  change({ status: "online", closed: false, asked: {}, links: welcome.links ?? [] });
  leaving &&= Boolean(welcome.room);
  if (leaving) link.send({ type: "leave" });
  if (welcome.room && !leaving) {
    if (app.invited === welcome.room) app.invited = "";
    if (!app.invited) entry = [];
  } else if (place && !entry.length) {
    const meant = app.invited === place.code || (!app.invited && (app.room || place.watch));
    if (!meant) outOfRoom();
    else if (place.watch) entry = [{ type: "join", code: place.code, watch: true }];
    else return hearLeft("expired", place.code);
  }
  if (entry.length) knock();
  else browse();
}

/** @param {Preview} preview A face that was only drawn by lot gives way to those in the room. */
function hearPreview(preview) {
  if (!app.invited) return;
  const taken = preview.faces ?? [];
  if (!kept.picked && taken.includes(kept.face ?? "")) drawFace(taken);
  change({ preview, invited: preview.code });
}

/** @param {string[]} taken */
export function drawFace(taken = []) {
  const free = game.spare_faces.filter((face) => !taken.includes(face));
  if (free.length) keep({ face: free[Math.floor(Math.random() * free.length)] });
}

/** @param {Room} room The token brings back everyone but a mere spectator, who joins again. */
function placeIn(room) {
  const queued = room.spectators?.some((one) => one.id === room.you && one.queue);
  return { code: room.code, watch: room.seat === null && !room.yours && !queued };
}

/** @param {Room} room */
function hearRoom(room) {
  room.yours = room.you === room.owner_id; // as well as a shared table's
  const old = app.room?.code === room.code ? app.room : null;
  if (old) noteChanges(old, room);
  else {
    if (app.room) outOfRoom();
    // Back then closes a dialog, and never takes a player from the table.
    if (!history.state?.guard) history.pushState({ ...history.state, guard: true }, "");
  }
  app.room = room;
  if (!room.yours || same(optionsIn(room), { ...optionsIn(room), ...app.asked })) app.asked = {};
  const place = placeIn(room);
  if (resending || !old || place.watch !== placeIn(old).watch) keep({ token, place, tab: TAB });
  for (const { text, ref, refused } of resending ? talk.unsent : []) {
    if (!refused) link.send({ type: "chat", text, ref });
  }
  resending = false;
  if (entry.length || (!old && !app.invited)) lookAt("");
  entry = [];
  if (room.stage === "waiting" && app.state) {
    change(AFTER_A_GAME);
    clearBoard();
  }
  if (room.stage === "playing") app.arranging = false;
  redraw();
}

/**
 * @param {Room} old
 * @param {Room} room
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
  if (until === null || seat !== app.room?.seat) return;
  comeForward();
  callToMove();
}

/** No clock starts to run behind a dialog. What was typed in it is kept. */
function comeForward() {
  if (app.room?.seat === null) return;
  if (app.dialog === "profile") sendProfile();
  change({ dialog: "" });
}

/** @param {Room} room */
function people(room) {
  return room.players.filter((one) => one && !one.bot).length;
}

/** @param {Room} room */
function standsIn(room) {
  const own = room.seat === null ? null : room.players[room.seat];
  return own?.stand_in && !own.autoplay;
}

/** @param {State} state */
function hearState(state) {
  const again = state.number === app.state?.number;
  if (!again || app.room?.stalled) {
    answer = null;
    change({ agreed: false, finale: "" });
  }
  if (!state.finished && app.state?.finished) app.sheet = [];
  const dealt = state.events.some((event) => event.kind === "deal");
  if (dealt && (state.round === 1 || app.room?.mode === "blitz")) comeForward();
  const seconds = state.clock === undefined ? state.deal_in : state.clock + (state.wait ?? 0);
  change({ state, sheet: state.sheet ?? app.sheet, awaited: null, deadline: deadlineIn(seconds) });
  app.countdown = null;
  if (!state.events.length) app.paused = null; // if the pause still holds, the server says so
  show(state);
  if (answer) link.send(answer);
  if (typeof answer?.move === "string") anticipate(answer.move);
}

/** @param {string} why */
function hearLeft(why, code = app.room?.code ?? "") {
  if (why === "replaced") {
    link.stop(); // coming back unasked would only push the other tab out
    return change({ status: "replaced", dialog: "" });
  }
  if (leaving) {
    leaving = false;
    return;
  }
  outOfRoom();
  const known = `error-left-${why}` in game.languages[language()].labels;
  lookAt(why === "expired" ? code : "", t(known ? `error-left-${why}` : "error-left-left"));
}

/**
 * @param {string} code
 * @param {string[]} [names]
 */
function hearError(code, names) {
  const knocked = entry.length > 0;
  entry = [];
  if (code === "not_in_room" && (leaving || !app.room))
    leaving = false; // after a refused `join`
  else if (app.status !== "online") change({ trouble: errorText(code) });
  else if (knocked || NO_WAY_IN.includes(code)) {
    if (!app.room || !app.invited) outOfRoom(); // it was a return, or there is nowhere to go back to
    lookAt(NO_WAY_IN.includes(code) ? "" : app.invited, errorText(code));
  } else if (app.room) {
    const line = talk.unsent.find((one) => !one.refused);
    if (line && (code === "too_fast" || code === "bad_chat")) line.refused = true;
    if (code !== "paused") toast(errorText(code, names)); // the pause's own cover says that
    if (answer && app.state) jumpTo(app.state); // takes back what was anticipated
    answer = null;
    change({ agreed: false, asked: {} });
  }
}
