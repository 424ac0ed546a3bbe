// Follows what the server says, and takes the player into rooms and out of them.

import { anticipate, clearBoard, jumpTo, show } from "./board.js";
import { hearLine, hearReaction } from "./chat.js";
import { ASSETS, errorText, game, language, t } from "./game.js";
import { nameOf } from "./pictures.js";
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
  send,
  toast,
} from "./state.js";
import { ownFace, readStorage, store, stored } from "./storage.js";
import { ignoreNextTap } from "./taps.js";

/** @import {ClaimStatus, Notice, Preview, Request, RoomInfo, RoomList, State, Welcome} from "./frames.js" */
/** @import {Options} from "./game.js" */

const NO_WAY_IN = ["no_such_room", "too_many_codes", "removed"];
const UNVEILING = 1100; // milliseconds, as in covers.css
const TAB = Math.random();

/** What a link asks of the page, and tells it. */
export const linkUser = {
  /** @returns {Request} */
  hello() {
    readStorage();
    if (!(page.room || page.entry.length) || !page.token) page.token = stored.token ?? page.token;
    const [name, face, token] = [stored.name, ownFace(), page.token || undefined];
    return { type: "hello", protocol: 1, name, face, token, language: language() };
  },
  heard: hear,
  lost: (/** @type {boolean} */ gone) => change({ status: "offline", gone }),
  wants() {
    readStorage();
    return !document.hidden || stored.tab === TAB; // a forgotten tab must not take the seat
  },
};

/**
 * @param {RoomInfo} room
 * @returns {Options}
 */
export function optionsIn(room) {
  const { mode, letters, turn_seconds, rules = {}, word = game.word, first_out = false } = room;
  return { mode, seats: room.players.length, letters, turn_seconds, rules, word, first_out };
}

/** @param {Partial<Options>} changes They show at once, so that the next tap builds on them. */
export function setUp(changes) {
  send({ type: "setup", ...changes });
  if (page.status === "online") change({ asked: { ...page.asked, ...changes } });
}

export function sendProfile() {
  page.link.send({ type: "profile", name: stored.name ?? "", face: ownFace() });
}

/** @param {Request[]} requests While the link is down, the last wish waits for it. */
export function enter(...requests) {
  if (page.entry.length && page.status === "online") return;
  page.entry = requests;
  change({ trouble: "", dialog: "" });
  if (page.status === "online") knock();
}

function knock() {
  sendProfile();
  for (const request of page.entry) page.link.send(request);
}

/** @param {string} code None is the list of rooms. */
export function lookAt(code, trouble = "") {
  const preview = code && code === page.invited ? page.preview : null;
  const invitedHere = code !== page.invited || page.invitedHere;
  change({ invited: code, invitedHere, preview, trouble, dialog: "", entry: [] });
  if (trouble && page.room && !code) toast(trouble);
  if (page.status === "online") browse();
}

/** @param {string} text A link, to which a messenger may have added a tail. */
export function codeIn(text) {
  let rest = text.match(/(?:#|%23)(.{0,100})/)?.[1] ?? "";
  try {
    rest = decodeURIComponent(rest);
  } catch {}
  return (rest.match(/^[\p{L}\p{N}]{6,}/u)?.[0] ?? rest).slice(0, 20);
}

function browse() {
  if (page.invited) page.link.send({ type: "look", code: page.invited, live: true });
  else if (!page.room) page.link.send({ type: "list", live: true });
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
  if (frame.type === "rooms") return hearRooms(frame);
  if (frame.type === "preview") return hearPreview(frame);
  if (page.leaving) return;
  switch (frame.type) {
    case "room":
      return hearRoom(frame);
    case "state":
      hearState(isPlayedOut(frame) ? { ...frame, events: [] } : frame);
      return frame.finished && hearEnd(frame);
    case "waiting":
      return change({ awaited: frame.seats, deadline: deadlineIn(frame.seconds) });
    case "paused": {
      const [name, until] = [frame.words.name, deadlineIn(frame.seconds)];
      if (until) page.reading = false; // somebody else has come, and the pause is everyone's
      return change({ paused: { name, until, isBreak: frame.break }, countdown: null });
    }
    case "countdown":
      return hearCountdown(frame.seat, deadlineIn(frame.seconds));
    case "closing":
      return change({ closed: true });
    case "resumed":
      if (frame.clock !== undefined && page.paused) comeForward();
      return change({ paused: null, deadline: deadlineIn(frame.clock) });
    case "record":
    case "missed":
      return change({ record: frame.record });
    case "claim":
      return hearClaim(frame);
    case "chat":
    case "news":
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
  page.resending = true;
  change({
    status: "online",
    closed: false,
    gone: false,
    refusal: "",
    asked: {},
    addresses: welcome.links ?? [],
  });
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
  else if (page.invited || !welcome.room || page.leaving) browse();
}

/** @param {RoomList} list */
function hearRooms({ rooms, words }) {
  change({ rooms: rooms.map((room, index) => ({ ...room, name: words.names[index] })) });
}

/** @param {Preview} preview A refusal holds only while the room is as it was. */
function hearPreview(preview) {
  if (!page.invited) return;
  const was = page.preview ?? preview;
  if (was.locked !== preview.locked || was.free !== preview.free) page.trouble = "";
  change({ preview, invited: preview.code, word: preview.word ?? game.word });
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
  else if (page.room) outOfRoom();
  if (room.seat !== null) page.claim = null;
  change({ room, word: room.word ?? game.word });
  if (room.stage === "finished" && page.state?.finished) page.finalRoom = room;
  if (!room.yours || same(optionsIn(room), { ...optionsIn(room), ...page.asked })) page.asked = {};
  const place = placeIn(room);
  if (page.resending || !old || place.watch !== placeIn(old).watch)
    store({ token: page.token, place, tab: TAB });
  for (const { text, ref, refused } of page.resending ? chat.unsent : []) {
    if (!refused) page.link.send({ type: "chat", text, ref });
  }
  page.resending = false;
  if (page.entry.length || (!old && !page.invited)) lookAt("");
  const reading = page.state?.finished && !page.arranging;
  if (room.stage === "waiting" && page.state && !reading) clearTable();
  if (room.stage === "playing") page.arranging = false;
}

export function clearTable() {
  change(freshGame());
  clearBoard();
}

/** @param {State} state The last of a game. It is told again after a cut or a reload. */
function hearEnd(state) {
  change({ finalRoom: page.room, paused: null, reading: false });
  if (stored.celebrated === markOf(state)) page.finale ||= "places";
  else if ((state.stopped || isPlayedOut(state)) && !page.finale) startFinale(state);
}

/** @param {State} state Whether bots have finished the game among themselves, which is not shown. */
function isPlayedOut({ finished, sheet }) {
  const counts = finished ? sheet?.at(-1)?.counts : undefined;
  return counts && page.room?.players.every((one, seat) => !counts[seat] || one?.bot || one?.left);
}

/** @param {State} state */
function markOf(state) {
  return `${page.room?.code} ${state.number}`;
}

/** @param {State} state */
export function startFinale(state) {
  store({ celebrated: markOf(state) });
  change({ finale: state.words.ceremony ? "ceremony" : "places" });
  setTimeout(() => page.finale === "ceremony" && play("letter"), UNVEILING);
}

/** After each drawing. One who is alone with bots is waited for, as in the window. */
export function pauseForReading() {
  if (page.status !== "online" || !page.state || page.state.finished) return;
  if (!page.dialog) return stopReading();
  if (!page.room?.alone || page.paused || page.reading) return;
  page.reading = true;
  send({ type: "pause" });
}

/** Call it before a request that a pause would stand in the way of. */
export function stopReading() {
  if (!page.reading) return;
  send({ type: "resume" });
  change({ reading: false, paused: null });
}

/** @param {ClaimStatus} claim */
function hearClaim(claim) {
  const { code, status, words } = claim;
  if (["asked", "soon", "nobody", "granted"].includes(status)) {
    if (page.room && page.room.code !== code) outOfRoom();
    store({ token: page.token, place: { code, watch: false }, tab: TAB });
    return change({ claim, invited: "", preview: null, entry: [] });
  }
  change({ claim: null });
  if (page.room) return toast(words.text);
  outOfRoom();
  lookAt(code, words.text);
}

export function withdrawClaim() {
  const code = page.claim?.code ?? "";
  if (page.room) {
    send({ type: "stand" });
    return change({ claim: null });
  }
  page.invited = code;
  leave();
  lookAt(code);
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
  if (room.claims?.some((one) => one.ask) && !old.claims?.some((one) => one.ask)) {
    play("join");
    ignoreNextTap();
  }
  if (!room.yours && !same(room.rules, old.rules)) {
    play("join");
    const name = rulesName(room.rules);
    toast(same(room.rules, {}) ? t("phone-now-usual") : t("phone-now-rules", { name }));
  } else if (!room.yours && room.word !== old.word) {
    toast(t("phone-now-word", { word: room.word ?? game.word }));
  } else if (queued && queued.id !== room.you)
    toast(t("phone-queued", { name: nameOf(room, queued.id) }));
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

/** No clock starts to run behind a dialog, but for the chat, which shows it. */
function comeForward() {
  if (page.room?.seat === null || !page.dialog || page.dialog === "chat") return;
  if (page.dialog === "profile") sendProfile();
  ignoreNextTap();
  change({ dialog: "" });
}

/** @param {RoomInfo} room */
function people(room) {
  return room.players.filter((one) => one && !one.bot).length;
}

/** @param {State} state */
export function hearState(state) {
  const again = state.number === page.state?.number;
  if (!again || page.room?.stalled) {
    page.answer = null;
    change({ agreed: false, finale: "" });
  }
  if (!state.finished && page.state?.finished) change({ sheet: [], leading: {}, finalRoom: null });
  if (state.sheet) page.leading = state.words;
  const dealt = state.events.some((event) => event.kind === "deal");
  if (dealt && !page.room?.alone && (state.round === 1 || page.room?.mode === "blitz"))
    comeForward();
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
  if (code === "no_such_room" && !knocked && !page.invited) return; // of one looked at earlier
  if (code === "not_in_room" && (page.leaving || !page.room))
    page.leaving = false; // after a refused `join`
  else if (page.status !== "online") change({ refusal: errorText(code) });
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
  } else change({ trouble: page.trouble || errorText(code) });
}
