// Follows what the server says, and takes the player into rooms and out of them.

import { app, change, deadlineIn, redraw, toast } from "./app.js";
import { anticipate, clearBoard, jumpTo, show } from "./board.js";
import { ASSETS, errorText, game, language, t } from "./game.js";
import { keep, kept, recall } from "./kept.js";
import { Link } from "./link.js";
import { play } from "./sound.js";
import { clearTalk, hearLine, hearReaction, talk } from "./talk.js";

/** @import {Frame, Request, Room, State, Welcome} from "./frames.js" */

const AFTER_A_GAME = { state: null, paused: null, awaited: null, deadline: null, sheet: [] };

/** @type {Request[]} A way into a room that has had no answer yet. */
let entry = [];
/** @type {Request | null} What was sent for the latest state. A cut may have lost it. */
let answer = null;
let leaving = false;

export const link = new Link({
  hello() {
    recall();
    const { name, face, token } = kept;
    return { type: "hello", protocol: 1, name, face, token, language: language() };
  },
  heard: hear,
  lost: () => change({ status: "offline" }),
});

/** @param {Request} request */
export function send(request) {
  if (app.status === "online") link.send(request);
  else toast(t("room-reconnecting"));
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

function knock() {
  sendProfile();
  for (const request of entry) link.send(request);
}

/** @param {string} code None is the list of rooms. */
export function lookAt(code, trouble = "") {
  change({ invited: code, preview: null, trouble, dialog: "" });
  const hash = code || app.room?.code;
  history.replaceState(history.state, "", hash ? `#${hash}` : location.pathname);
  if (app.status === "online") browse();
}

function browse() {
  if (app.invited) link.send({ type: "look", code: app.invited });
  else if (!app.room) link.send({ type: "list", live: true });
}

export function leave() {
  leaving = true;
  link.send({ type: "leave" });
  outOfRoom();
  if (!app.invited) lookAt("");
}

function outOfRoom() {
  keep({ place: undefined });
  change({ room: null, dialog: "", record: null, ...AFTER_A_GAME });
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
  if (frame.type === "error") return hearError(frame.code);
  if (frame.type === "rooms") return change({ rooms: frame.rooms });
  if (frame.type === "preview") return change({ preview: frame, invited: frame.code });
  if (leaving) return;
  switch (frame.type) {
    case "room":
      return hearRoom(frame);
    case "state":
      return hearState(frame);
    case "waiting":
      return change({ awaited: frame.seats, deadline: deadlineIn(frame.seconds) });
    case "paused":
      return change({ paused: { name: frame.name, until: deadlineIn(frame.seconds) ?? 0 } });
    case "resumed":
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
  const { place } = kept;
  talk.repeating = false;
  keep({ token: welcome.token });
  change({ status: "online", links: welcome.links ?? [] });
  leaving &&= Boolean(welcome.room);
  if (leaving) link.send({ type: "leave" });
  if (welcome.room && !leaving) {
    if (app.invited === welcome.room) app.invited = "";
    if (!app.invited) entry = [];
  } else if (place && (!app.invited || app.invited === place.code) && !entry.length) {
    if (place.watch) entry = [{ type: "join", code: place.code, watch: true }];
    else if (app.room || app.invited) return hearLeft("expired", place.code);
    else outOfRoom();
  }
  if (entry.length) knock();
  else browse();
}

/** @param {Room} room */
function hearRoom(room) {
  room.yours ||= room.seat !== null && room.seat === room.owner; // as well as a shared table's
  const old = app.room?.code === room.code ? app.room : null;
  if (!old) {
    if (app.room) outOfRoom();
    // Back then closes a dialog, and never takes a player from the table.
    if (!history.state?.guard) history.pushState({ ...history.state, guard: true }, "");
  } else if (people(room) > people(old)) play("join");
  if (old && standsIn(room) && !standsIn(old)) toast(t("room-stood-in"));
  app.room = room;
  if (!old || old.seat !== room.seat) {
    keep({ place: { code: room.code, watch: room.seat === null && !room.yours } });
  }
  if (entry.length || (!old && !app.invited)) lookAt("");
  entry = [];
  if (room.stage === "waiting" && app.state) {
    change(AFTER_A_GAME);
    clearBoard();
  }
  redraw();
}

/** @param {Room} room */
function people(room) {
  return room.players.filter((one) => one && !one.bot).length;
}

/** @param {Room} room */
function standsIn(room) {
  return room.seat !== null && room.players[room.seat]?.stand_in;
}

/** @param {State} state */
function hearState(state) {
  const again = state.number === app.state?.number;
  if (!again || app.room?.stalled) {
    answer = null;
    change({ agreed: false, onPlaces: false });
  }
  if (!state.finished && app.state?.finished) app.sheet = [];
  const seconds = state.clock === undefined ? state.deal_in : state.clock + (state.wait ?? 0);
  change({ state, sheet: state.sheet ?? app.sheet, awaited: null, deadline: deadlineIn(seconds) });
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

/** @param {string} code */
function hearError(code) {
  const knocked = entry.length > 0;
  entry = [];
  if (leaving && code === "not_in_room") leaving = false;
  else if (app.status !== "online") change({ trouble: errorText(code) });
  else if (code === "no_such_room" || code === "too_many_codes") {
    if (app.room && !app.invited) outOfRoom();
    lookAt("", errorText(code));
  } else if (knocked) {
    if (app.room?.seat === null && !app.invited) toast(errorText(code));
    else lookAt(app.invited, errorText(code));
  } else if (app.room) {
    toast(errorText(code));
    if (answer && app.state) jumpTo(app.state); // takes back what was anticipated
    answer = null;
    change({ agreed: false });
  }
}
